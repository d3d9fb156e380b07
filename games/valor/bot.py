"""Plays Valor from the title by buttons. What to do on a turn is decided in bots/plans.py."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from host_sim.testing import tap
from lantern.core.menu import Menu
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B
from lantern.core.rng import Random

from .bots.plans import Order, Plan, careful, shopping, waiting
from .model.actions import step_of
from .model.battle import Battle
from .rules import Game

FRAME_CAP = 40_000

_STALLS = {"weapon": b"Weapons", "spell": b"Spells", "armour": b"Armour", "potion": b"Potions"}


def _menu(game: Game) -> Menu:
    menu: Menu = vars(game.scene)["menu"]
    return menu


def choose(game: Game, item: bytes) -> Iterator[int]:
    """Move the open menu's cursor to an item by the shorter way, and press A."""
    menu = _menu(game)
    down = (menu.items.index(item) - menu.index) % len(menu.items)
    up = len(menu.items) - down
    yield from tap(*([DOWN] * down if down <= up else [UP] * up), A)


def new_game(
    game: Game,
    mode: bytes = b"Skirmish",
    difficulty: bytes = b"Normal",
    party: tuple[int, ...] = (0, 3, 6),
) -> Iterator[int]:
    yield 0
    for item in (b"New game", mode, difficulty):
        yield from choose(game, item)
    while game.scene.name == "welcome":
        yield from tap(A)
    for place in party:
        yield from choose(game, game.roster.name[place])
    yield from read_briefing(game)


def read_briefing(game: Game) -> Iterator[int]:
    while game.scene.name != "battle":
        yield from tap(A) if game.scene.name == "briefing" else [0]


def give(game: Game, order: Order) -> Iterator[int]:
    """Press the buttons for one order, from the board."""
    assert game.battle
    if order.action == "Move":
        step = order.cell - game.battle.hero().cell
        yield from tap(next(arrow for arrow in (UP, DOWN, LEFT, RIGHT) if step_of(arrow) == step))
        return
    yield from tap(A)
    yield from choose(game, order.action.encode())
    if order.good:
        yield from choose(game, game.goods.name[order.good])
    if game.scene.name == "aim":
        while game.battle.target != order.cell:
            yield from tap(RIGHT)
        yield from tap(A)


def shop(game: Game, battle: Battle, spells: bool) -> Iterator[int]:
    for selling, good in shopping(battle, spells):
        if game.scene.name == "battle":
            yield from tap(A)
            yield from choose(game, b"Market")
        yield from choose(game, b"Sell" if selling else _STALLS[game.goods.kind[good]])
        yield from choose(game, game.goods.name[good])
        yield from tap(B)
    while game.scene.name != "battle":
        yield from tap(B)


def fight(game: Game, plan: Plan = careful, spells: bool = True) -> Iterator[int]:
    """Play the battle on the board to its end."""
    battle = game.battle
    assert battle
    while game.scene.name != "result":
        if battle.awaiting and not battle.timer and not battle.result:
            if plan is careful:
                yield from shop(game, battle, spells)
            yield from give(game, plan(battle))
        else:
            yield 0


def play(game: Game) -> Iterator[int]:
    yield from new_game(game)
    yield from fight(game)


def browse(game: Game) -> Iterator[int]:
    """Open every free screen, and turn through each of its lines."""
    yield from [0] * 30
    for action in (b"Team", b"Bag", b"Look", b"Teleport"):
        yield from tap(A)
        yield from choose(game, action)
        yield from tap(DOWN, DOWN, DOWN, *([A] if action == b"Look" else []))
        while game.scene.name != "battle":
            yield from tap(B)
    yield from tap(A)
    yield from choose(game, b"Market")
    for stall in list(_menu(game).items):
        yield from choose(game, stall)
        yield from tap(*[DOWN] * len(_menu(game).items), B)
    yield from tap(B)


def campaign(game: Game) -> Iterator[int]:
    """Play all six battles, trying again after a defeat, up to the ending."""
    yield from new_game(game, b"Campaign", b"Easy", (1, 4, 7))
    while game.scene.name != "ending":
        assert game.battle
        if game.battle.stage in (1, 6):
            yield from browse(game)
        yield from fight(game)
        yield from tap(A)
        if game.scene.name == "briefing":
            yield from read_briefing(game)


def siege(game: Game) -> Iterator[int]:
    """Continue `siege_save`, open every screen, and fight for a while."""
    yield 0
    yield from choose(game, b"Continue")
    yield from read_briefing(game)
    yield from browse(game)
    yield from islice(fight(game), 2000)


def defeat(game: Game) -> Iterator[int]:
    yield from new_game(game)
    yield from fight(game, waiting)


def siege_save() -> tuple[int, bytes]:
    """The most that a battle holds: nine monsters, full bags and the largest figures."""
    game = Game(Random(1), f"{Path(__file__).parent}/")
    heroes = [game.new_hero(row) for row in (2, 5, 8)]
    for lane, hero in enumerate(heroes):
        while hero.level < 10:
            hero.level_up()
        hero.experience, hero.gold = 0, 90_000
        hero.bag = list(range(1 + lane, len(game.goods), 3))[-8:]
        for good in hero.bag:
            if game.goods.kind[good] in ("weapon", "armour"):
                hero.equip(good)
    game.begin(heroes, 6, 2)
    battle = game.battle
    assert battle
    battle.round, battle.turn, battle.reached = 40, 0, [1, 1, 1]
    breeds = [row for row in range(len(game.breeds)) if game.breeds.last_level[row] == 10]
    for slot, monster in enumerate(battle.monsters):
        monster.become(breeds[slot % len(breeds)], 10, battle.might())
        monster.cell = 3 * (slot // 3) + (40, 41, 24)[slot % 3]
    return game.SAVE_VERSION, game.save()


BENCH = {"campaign": campaign, "siege": (siege, siege_save), "defeat": defeat}

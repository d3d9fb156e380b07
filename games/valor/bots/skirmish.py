"""Plays Classic by buttons. What to do on a turn is decided in plans.py."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from host_sim.testing import tap
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B
from lantern.core.rng import Random

from ..model.classic.actions import step_of
from ..model.classic.battle import Battle
from ..model.tables import read_breeds, read_goods, read_roster
from ..model.units import Hero
from ..rules import Game
from .menus import browse_market, choose, read_on, trade
from .plans import Order, Plan, careful, shopping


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
        yield from trade(game, selling, good)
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
    yield from browse_market(game)


def siege(game: Game) -> Iterator[int]:
    """Continue `siege_save`, open every screen, and fight for a while."""
    yield 0
    yield from choose(game, b"Continue")
    yield from read_on(game)
    yield from browse(game)
    yield from islice(fight(game), 1000)


def siege_save() -> tuple[int, bytes]:
    """The most that a skirmish holds: nine monsters, full bags and the largest figures."""
    game = Game(Random(1), f"{Path(__file__).parents[1]}/")
    game.roster, game.goods, game.breeds = read_roster(game), read_goods(game), read_breeds(game)
    heroes = [Hero(game.roster, game.goods, row) for row in (2, 5, 8)]
    for lane, hero in enumerate(heroes):
        while hero.level < 10:
            hero.level_up()
        hero.experience, hero.gold = 0, 90_000
        hero.bag = list(range(1 + lane, len(game.goods), 3))[-8:]
        for good in hero.bag:
            if game.goods.kind[good] in ("weapon", "armour"):
                hero.equip(good)
    battle = game.battle = Battle(game, game.log, game.breeds)
    battle.begin(heroes, 2)
    battle.round, battle.turn, battle.reached = 40, 0, [1, 1, 1]
    breeds = [row for row in range(len(game.breeds)) if game.breeds.last_level[row] == 10]
    for slot, monster in enumerate(battle.monsters):
        monster.become(breeds[slot % len(breeds)], 10, battle.might())
        monster.cell = 3 * (slot // 3) + (40, 41, 24)[slot % 3]
    return game.SAVE_VERSION, game.save()

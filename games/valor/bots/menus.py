"""Working the menus by buttons, for either mode."""

from collections.abc import Iterable, Iterator

from host_sim.testing import tap
from lantern.core.menu import Menu
from lantern.core.pad import DOWN, UP, A, B
from lantern.core.words import encode

from ..rules import Game

_STALLS = {"weapon": b"Weapons", "spell": b"Spells", "armour": b"Armour", "potion": b"Potions"}


def menu_of(game: Game) -> Menu:
    menu: Menu = vars(game.scene)["menu"]
    return menu


def choose(game: Game, item: bytes) -> Iterator[int]:
    """Move the open menu's cursor to an item, marked or not, by the shorter way, and press A."""
    while getattr(game.scene, "wait", 0):
        yield 0
    menu = menu_of(game)
    forms = (item, encode(f"`{item.decode()}`"), b"x " + item)
    down = ([name in forms for name in menu.items].index(True) - menu.index) % len(menu.items)
    up = len(menu.items) - down
    yield from tap(*([DOWN] * down if down <= up else [UP] * up), A)


def read_on(game: Game) -> Iterator[int]:
    """Turn the pages of the top scene until it has gone."""
    scene = game.scene
    while game.scene is scene:
        yield from [0, 0] if getattr(scene, "wait", 0) else [0, 0, *tap(A)]


def new_game(game: Game, mode: bytes, difficulty: bytes, party: Iterable[int]) -> Iterator[int]:
    """From the title to the board."""
    yield 0
    yield from choose(game, mode)
    if game.scene.name == "replace":
        yield from tap(DOWN, A)
    yield from choose(game, difficulty)
    if game.scene.name == "welcome":
        yield from read_on(game)
    for row in party:
        yield from choose(game, game.roster.name[row])
    yield from read_on(game)


def trade(game: Game, selling: bool, good: int) -> Iterator[int]:
    """Buy or sell one good, from the list of stalls."""
    yield from choose(game, b"Sell" if selling else _STALLS[game.goods.kind[good]])
    yield from choose(game, game.goods.name[good])
    yield from tap(B)


def browse_market(game: Game) -> Iterator[int]:
    """Turn through each line of each stall, and leave."""
    yield from choose(game, b"Market")
    for stall in list(menu_of(game).items):
        yield from choose(game, stall)
        yield from tap(*[DOWN] * len(menu_of(game).items), B)
    yield from tap(B)

"""The tables of items and of creatures, which a save needs too. Row 0 of each is nothing."""

from __future__ import annotations

from lantern.core.columns import decimal, one_of, read_table, tile_of, title
from lantern.core.fields import Field, list_of, whole, wrong
from lantern.core.rules import Rules
from lantern.core.table import Table

from .land import PLANTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Game(Protocol):
        items: Items


_POINTS = whole(0, 250, 0)
_NEED = list_of(whole(1, 3600), 2, make=tuple)
_GROUNDS = ("", "beach", "forest", "rocks", "pond", "meadow")  # as land.py numbers them
# The pairs of cells from PLANTS on. Stones lie on two kinds of ground.
_PLANTS = ("palm", "tree", "bramble", "shrub", "toadstools", "glowcaps", "branch", "stones")
_PLANTS_BY_CELL = _PLANTS + ("stones", "creeper")
# An items.toml that was written for the first release lacks these, and the game does without.
_NEWER = "hide snare spike_pit harpoon net coat sun_hat pizza"
_ACTOR = tile_of("art/actors.bmp", 16, 16)
MOST_ANIMALS = 12


def _item(name: object, game: Game) -> int:
    row = game.items.find(name) if isinstance(name, str) else 0
    if row <= 0 and name not in _NEWER.split():
        raise wrong("one of the items", name)
    return max(0, row)


ITEM = Field(_item, None, 0)


class Items(Table):
    name = title(12)
    icon = tile_of("art/items.bmp", 12, 12)
    weight = decimal(0, 25, 2, 0)
    stack = whole(1, 99, 20)
    food = hydration = stimulant = _POINTS
    spoils = whole(0, 3600, 0)
    crushing = piercing = price = whole(0, 99, 0)
    use = one_of(
        "throw", "sip", "fish", "light", "pitch", "burn", "trap", "warm", "shade", default=""
    )
    grows = one_of(*_PLANTS + ("creeper",), default="")
    gives = whole(1, 9, 1)
    # The rows that the rules need, and what grows on each pair of kinds of cell.
    water: int
    canteen: int
    raw_meat: int
    raw_fish: int
    spoiled_food: int
    on_cell: bytes
    # From the recipes. By item: what it makes by itself over a fire. By recipe: its item, whether
    # it takes a fire, and its needs, with a 0 between one recipe's and the next's.
    cooks: bytes
    makes: bytes
    fire: bytes
    needs: bytes

    def check(self, row: int, name: str, game: Rules) -> None:
        if self.grows[row] and self.grows.index(self.grows[row]) != row:
            raise ValueError("grows is taken: another item already grows there")
        if self.use[row] == "sip":
            if self.stack[row] != 1 or self.spoils[row]:
                raise ValueError("stack must be 1, with no spoils, for something that holds sips")
        elif self.gives[row] > self.stack[row]:
            raise ValueError("gives is more than stack")


class Kinds(Table):
    name = title(8)
    hunger = hydration = sleep = _NEED
    recovery = whole(20, 600)
    carry = decimal(0, 99, 2, 0)
    home = one_of(*_GROUNDS[1:], default="")
    count = whole(0, MOST_ANIMALS, 0)
    icon = whole(0, 252, 0)
    health = whole(1, 250, 1)
    resists = list_of(whole(0, 100), 2, default=b"\0\0", make=bytes)
    bite = list_of(_POINTS, 3, default=b"", make=bytes)
    meat = whole(1, 9, 1)
    gift = Field(_item, 0, 0)
    medals = whole(0, 10, 0)
    cast: list[int]  # the contestants
    points: list[bytes]  # of each one's three needs when full
    full: list[tuple[int, ...]]  # the same as levels: see Creature
    ground: bytes  # each one's home, as a kind of cell

    def check(self, row: int, name: str, game: Rules) -> None:
        for key in ("hunger", "hydration", "sleep"):
            points, seconds = getattr(self, key)[row]
            if points > 250 or seconds < 5:
                raise ValueError(key + " must be 1 to 250 points, and 5 to 3600 seconds")
        if bool(self.carry[row]) == bool(self.home[row]) or (self.count[row] and self.carry[row]):
            raise ValueError("give a contestant carry, or an animal home and count")
        if sum(self.count) > MOST_ANIMALS:
            raise ValueError("count makes more than %d animals in all" % MOST_ANIMALS)
        if self.carry[row]:
            tile_of("art/%s.bmp" % name.lower().replace(" ", "_"), 16, 16).read(5, game)
        else:
            _ACTOR.read(self.icon[row] + 2, game)


def read_items(game: Rules) -> Items:
    items = read_table(game, "tables/items.toml", Items, blank=True)
    for name in ("water", "canteen", "raw_meat", "raw_fish", "spoiled_food"):
        if items.find(name) < 0:
            raise ValueError("%stables/items.toml: it needs a table [%s]" % (game.folder, name))
        setattr(items, name, items.find(name))
    grown = [items.grows.index(plant) if plant in items.grows else 0 for plant in _PLANTS_BY_CELL]
    items.on_cell = bytes(PLANTS // 2) + bytes(grown)
    del items.grows
    return items


def read_kinds(game: Rules) -> Kinds:
    kinds = read_table(game, "tables/creatures.toml", Kinds, blank=True)
    kinds.cast = [kind for kind in range(len(kinds)) if kinds.carry[kind]]
    if all([kinds.medals[kind] for kind in kinds.cast]):
        raise ValueError(
            game.folder + "tables/creatures.toml: it needs a contestant with no medals"
        )
    needs = [()] + list(zip(kinds.hunger, kinds.hydration, kinds.sleep))[1:]
    kinds.points = [bytes([points for points, _ in three]) for three in needs]
    kinds.full = [tuple([points * seconds * 120 for points, seconds in three]) for three in needs]
    kinds.ground = bytes([_GROUNDS.index(home) for home in kinds.home])
    del kinds.hunger, kinds.hydration, kinds.sleep, kinds.home
    return kinds

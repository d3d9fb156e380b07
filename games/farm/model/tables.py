"""What the TOML files in tables/ hold."""

from __future__ import annotations

from micropython import const

from lantern.core.columns import flag, one_of, read_table, text, tile_of
from lantern.core.fields import list_of, row_of, whole
from lantern.core.table import Table

from .items import Items

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from lantern.core.rules import Rules

    class HasItems(Protocol):
        items: Items


_ICON = tile_of("art/items.bmp", 16, 12)
_ORDER_ICON = const(7)
_MOST_STAGES = const(104)  # of all crops together: a cell of the land has two codes for each


class Crops(Table):
    name = text(10)
    seed = whole(1, 99999)
    price = whole(1, 99999)
    yield_ = whole(1, 20)
    luck = whole(0, 100, 0)
    growth = list_of(whole(0, 31), 2, 21, make=bytes)
    again = whole(0, 20, 0)
    icons = list_of(_ICON, 2, make=bytes)

    def check(self, row: int, name: str, game: HasItems) -> None:
        if self.again[row] >= len(self.growth[row]):
            raise ValueError("again must be from 0 to %d" % (len(self.growth[row]) - 1))
        if sum([len(stages) for stages in self.growth]) > _MOST_STAGES:
            raise ValueError("growth of all crops together may list %d pictures" % _MOST_STAGES)
        items, (seed_icon, fruit_icon) = game.items, self.icons[row]
        seed = items.append(
            name + " seed", self.name[row] + b" seed", "seed", seed_icon, self.seed[row]
        )
        fruit = items.append(name, self.name[row], "fruit", fruit_icon, self.price[row])
        items.crop[seed] = items.crop[fruit] = row
        items.seed_of.append(seed)
        items.fruit_of.append(fruit)


class Tools(Table):
    name = text(15)
    kind = one_of("hoe", "can", "boat")
    icon = _ICON
    price = whole(0, 9999999, 0)
    holds = whole(1, 999, 0)
    wide = flag()

    def check(self, row: int, name: str, game: HasItems) -> None:
        if (self.holds[row] > 0) != (self.kind[row] == "can"):
            raise ValueError("holds must be given for a can, and for nothing else")
        items = game.items
        item = items.append(name, self.name[row], self.kind[row], self.icon[row], self.price[row])
        items.holds[item], items.reach[item] = self.holds[row], self.wide[row]


class Start(Table):
    gold = whole(0, 9999999)
    bag = list_of(row_of("items"), 2, 20)
    stack = whole(1, 250)
    pour = whole(1, 999)
    rain = whole(0, 100)
    bonus = whole(1, 200)
    gift = row_of("items")
    treasure = whole(0, 999999)

    def check(self, row: int, name: str, game: HasItems) -> None:
        items = game.items
        kinds = [items.kind[item] for item in self.bag[row]]
        if kinds.count("hoe") != 1 or kinds.count("can") != 1 or "boat" in kinds:
            raise ValueError("bag must hold one hoe, one can and no boat")
        if items.kind[self.gift[row]] != "seed":
            raise ValueError('gift must name a seed, as in "wheat seed"')
        smallest = min([holds for holds in items.holds if holds])
        if self.pour[row] > smallest:
            raise ValueError("pour must be at most %d, which the smallest can holds" % smallest)


def read_tables(game: Rules, items: Items) -> tuple[Crops, Start]:
    """The crops and the tools add their rows to `items`, which is the game's, as they are read."""
    items.append("", b"", "", _ORDER_ICON, 0)
    crops = read_table(game, "tables/crops.toml", Crops, blank=True)
    if len(crops) < 2:
        raise ValueError(game.folder + "tables/crops.toml: there is no crop")
    read_table(game, "tables/items.toml", Tools)
    start = read_table(game, "tables/start.toml", Start)
    if len(start) != 1:
        raise ValueError(game.folder + "tables/start.toml: there must be one table, [start]")
    return crops, start

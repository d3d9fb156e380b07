"""The tables that a save needs, and so are read before the title."""

from __future__ import annotations

from micropython import const

from lantern.core.columns import flag, one_of, read_table, text, tile_of, title
from lantern.core.fields import Field, list_of, row_of, whole, wrong
from lantern.core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from lantern.core.rules import Rules

    class Items(Table):
        """All that can be owned. After a blank come each crop's seed and fruit, so that those of
        crop n are items 2n - 1 and 2n. Then come the tools and the boat, and then the goods.
        """

        name: list[bytes]  # a seed has the name and the icon of its crop
        kind: list[str]  # "seed", "fruit", "hoe", "can", "boat", or the source of a good
        price: list[int]  # what a fruit or a good fetches, or what anything else costs
        holds: list[int]  # a can's water
        icon: bytearray  # a tile of items.bmp. A good has a file of its own
        seasons: bytearray  # a bit for each
        reach: bytearray  # how many cells a tool works on each side of the farmer's
        chance: bytearray  # of a good, against the others of its source
        first_good: int

    class HasItems(Protocol):
        items: Items


_ORDER_ICON = const(7)
_ICON = tile_of("art/items.bmp", 16, 12)
_YEAR = ("spring", "summer", "autumn", "winter")
_NAME = text(10)
_NAME.default = b""  # which stands for the row's own


def _add(items: Items, key: str, name: bytes, kind: str, icon: int, price: int) -> int:
    if len(items) == 256:
        raise ValueError("there may be 255 items, of which a crop makes two")
    items.name.append(name)
    items.kind.append(kind)
    items.price.append(price)
    items.icon.append(icon)
    items.seasons.append(15)
    for column in (items.holds, items.reach, items.chance):
        column.append(0)
    return items.add(key)


def _read_seasons(names: object, game: object) -> int:
    """Return a bit for each season in some such words as "spring summer"."""
    bits = 0
    for name in names.split() if isinstance(names, str) else ():
        bits |= 1 << _YEAR.index(name) if name in _YEAR else 16
    if not 0 < bits < 16:
        raise wrong('some of "%s"' % " ".join(_YEAR), names)
    return bits


_SEASONS = Field(_read_seasons, 15, 15)


class Crops(Table):
    name = _NAME
    seed = whole(1, 99999)
    price = whole(1, 99999)
    yield_ = whole(1, 20)
    luck = whole(0, 100, 0)
    growth = list_of(whole(0, 47), 2, 21, make=bytes)
    again = whole(0, 20, 0)
    icon = tile_of("art/items.bmp", 16, 12, 0)
    icons = list_of(_ICON, 2, 2, b"", bytes)  # superseded: the second is the icon
    seasons = _SEASONS
    rare = flag()

    def check(self, row: int, name: str, game: HasItems) -> None:
        if self.again[row] >= len(self.growth[row]):
            raise ValueError("again must be from 0 to %d" % (len(self.growth[row]) - 1))
        if bool(self.icon[row]) == bool(self.icons[row]):
            raise ValueError("icon must be given, once")
        items, icon = game.items, self.icon[row] or self.icons[row][1]
        shown = self.name[row] or _NAME.read(name[0].upper() + name[1:].replace("_", " "), game)
        seed = _add(items, name + " seed", shown, "seed", icon, self.seed[row])
        fruit = _add(items, name, shown, "fruit", icon, self.price[row])
        items.seasons[seed] = items.seasons[fruit] = self.seasons[row]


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
        item = _add(items, name, self.name[row], self.kind[row], self.icon[row], self.price[row])
        items.holds[item], items.reach[item] = self.holds[row], self.wide[row]


class Goods(Table):
    name = title(12)
    source = one_of("lake", "sea", "far sea", "shore", "far shore", "hens", "cow", "tree")
    price = whole(1, 99999)
    chance = whole(1, 100, 10)
    seasons = _SEASONS

    def check(self, row: int, name: str, game: HasItems) -> None:
        items = game.items
        item = _add(items, name, self.name[row], self.source[row], 0, self.price[row])
        items.chance[item], items.seasons[item] = self.chance[row], self.seasons[row]


class Start(Table):
    gold = whole(0, 9999999)
    bag = list_of(row_of("items"), 2, 20, make=bytes)
    stack = whole(1, 250)
    pour = whole(1, 999)
    rain = whole(0, 100)
    bonus = whole(1, 200)
    gift = row_of("items")
    treasure = whole(0, 999999)
    days = whole(3, 99, 10)
    casts = whole(1, 99, 3)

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


def no_items() -> Items:
    items: Items = Table()  # type: ignore[assignment]
    items.name, items.kind, items.price, items.holds = [], [], [], []
    items.icon, items.seasons, items.reach, items.chance = [bytearray() for _ in range(4)]
    _add(items, "", b"", "", _ORDER_ICON, 0)
    return items


def read_tables(game: Rules, items: Items) -> tuple[Crops, Start]:
    """Crops, tools and goods add their rows to `items`, which is the game's, as they are read."""
    crops = read_table(game, "tables/crops.toml", Crops, blank=True)
    if all(crops.rare[1:]):
        raise ValueError(game.folder + "tables/crops.toml: there is no crop that is not rare")
    # The items have these now.
    del crops.name, crops.seed, crops.price, crops.icon, crops.icons, crops.seasons
    read_table(game, "tables/items.toml", Tools)
    items.first_good = len(items)
    read_table(game, "tables/goods.toml", Goods)
    start = read_table(game, "tables/start.toml", Start)
    if len(start) != 1:
        raise ValueError(game.folder + "tables/start.toml: there must be one table, [start]")
    return crops, start

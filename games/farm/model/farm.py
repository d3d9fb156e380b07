"""A farm's state: its land, its stock and its calendar."""

from __future__ import annotations

from micropython import const

from lantern.core.pad import DOWN, LEFT, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lantern.core.rng import Random

    from .tables import Crops, Items, Start

# The tiles that the rules know, numbered as in tiles.bmp. BURIED looks like grass.
GRASS, SOIL, BURIED, SHALLOWS, BED, PILLOW = range(6)
SHORE, SEA, MERCHANT, JETTY, FIND, WITHERED = 13, 24, 26, 43, 46, 47
SITE = const(50)  # the first of six on which something can be built. From here up, tiles block
WELL, COOP, BARN, GLASS, BOARD, APPLES, CARPENTER, FISHER, PLANTED = range(56, 65)
_CRATE = const(40)  # all from the sea to this block too

DRY, WET, WILTED, PARCHED = range(4)  # a parched crop dies if it is left dry again
BUY, TILL, PLANT, WATER, SLEEP, TAUGHT = range(6)  # the first day's lessons
SEASONS = (b"Spring", b"Summer", b"Autumn", b"Winter")
VILLAGERS = (b"Tobin", b"Wren", b"Isbel")  # the merchant, the carpenter and the fisher
BUILDINGS = ("well", "coop", "barn", "sprinklers", "greenhouse", "bridge")
# What can be done once a day. A villager's number is added to the first two, and 1 to TENDED for
# the cow.
GREETED, GIFTED, TENDED, PICKED, JUDGED = 0, 3, 6, 8, 9
LEAP, RUN = 224, 240  # codes in a Plot
MOST_GOLD = 9999999


# Each crop is two items: its seed and its fruit.
def seed_of(crop: int) -> int:
    return 2 * crop - 1


def fruit_of(crop: int) -> int:
    return 2 * crop


def crop_of(item: int) -> int:
    return (item + 1) // 2


class Land:
    """It has no cells until map.py has read them.

    A cell holds a tile, or PLANTED plus a crop's row. Its look is four times the nights that the
    crop has grown, plus one of DRY to PARCHED.
    """

    def __init__(self, crops: Crops) -> None:
        self.crops = crops
        self.cells = self.looks = bytearray()
        self.columns = self.rows = 0
        self.house = self.home = self.chest = 0  # cells
        self.glass = (0, 0)  # the first and the last cell of the greenhouse's walls

    def where(self, tile: int) -> list[int]:
        """Return the cells that hold a tile. Searching is far quicker than looking at each."""
        cells, mark = self.cells, bytes((tile,))
        found = [cells.find(mark)]
        while found[-1] >= 0:
            found.append(cells.find(mark, found[-1] + 1))
        return found[:-1]

    def beside(self, cell: int, way: int) -> int:
        """Return the next cell in the direction of an arrow, or at the map's edge the same one."""
        columns = self.columns
        if way <= DOWN:
            other = cell - columns if way == UP else cell + columns
            return other if 0 <= other < columns * self.rows else cell
        other = cell - 1 if way == LEFT else cell + 1
        return other if other // columns == cell // columns else cell

    def blocks(self, cell: int) -> bool:
        tile = self.cells[cell]
        return SEA <= tile <= _CRATE or SITE <= tile < PLANTED

    def is_sheltered(self, cell: int) -> bool:
        first, last = self.glass
        columns = self.columns
        return first < cell < last and first % columns < cell % columns < last % columns

    def nights_left(self, cell: int) -> int:
        """Return how many watered nights a cell's crop still needs. With 0 it is ripe."""
        return len(self.crops.growth[self.cells[cell] - PLANTED]) - 1 - (self.looks[cell] >> 2)

    def is_thirsty(self, cell: int) -> bool:
        planted = self.cells[cell] > PLANTED
        return planted and self.looks[cell] & 3 != WET and self.nights_left(cell) > 0


class Plot:
    """A crop's saved cells: see saves.py."""

    crop: int
    stages: int
    columns: int
    house: int
    cells: bytearray
    end: int
    look: int


class Order:
    """Something that `needs` some items, in those `counts`.

    A note on the board has so many `days` left. A villager's request has its row's `name`, waits
    for a `day` and for `hearts`, and brings `gold` and a `gift`. A building has its kind's `name`,
    waits for a `day`, and costs `gold`.
    """

    needs: Sequence[int]
    counts: Sequence[int]
    days: int
    name: str
    day: int
    hearts: int
    gold: int
    gift: int


class Farm:
    # Only while it is being saved or loaded: `stock` in two parts, and `demand`.
    seeds: Sequence[int]
    goods: Sequence[int]
    fallen: Sequence[int]

    def __init__(self, crops: Crops, items: Items, start: Start) -> None:
        self.crops, self.items, self.start = crops, items, start
        self.land = Land(crops)
        # The land as a save has it, until the map has been read. A new farm has no columns.
        self.plots: list[Plot] = []
        self.finds: list[int] = []
        self.columns = self.house = self.dug = 0
        self.stock = [0] * len(items)
        # By item: the percent of its price that it fetches, or 0 if the farmer never had one.
        self.demand = [0] * len(items)
        self.hoe = self.can = 0
        self.lesson = BUY
        for item in start.bag[0]:
            self.give(item, 1)
            if items.kind[item] == "seed":
                self.lesson = TILL
        self.gold, self.water = start.gold[0], items.holds[self.can]
        self.day = 1
        self.raining = self.has_boat = self.away = 0
        self.casts = start.casts[0]  # how many more fish will bite today
        self.today = bytearray(10)  # which of GREETED to JUDGED are done
        self.built = bytearray(len(BUILDINGS))
        self.love = bytearray(2)  # of the hens and of the cow, up to 5
        self.ribbons = bytearray(4)  # by season: the best, up to 3
        # By villager: ten points to a heart, and how many requests were made and granted.
        self.friendship, self.asked, self.granted = bytearray(3), bytearray(3), bytearray(3)
        self.orders: list[Order] = []
        # By villager: the next request, and how many are still to grant.
        self.wishes: list[Order | None] = [None] * 3
        self.untold = bytearray(3)
        self.posted = b""  # what `granted` was when those were read from their table
        self.plans: list[Order] = []  # the buildings that were then still to come
        self.x = self.y = 0  # of the middle of the farmer
        self.facing = DOWN

    def season(self) -> int:
        return (self.day - 1) // self.start.days[0] & 3

    def date(self) -> int:
        """Return the day of the season, from 1."""
        return (self.day - 1) % self.start.days[0] + 1

    def in_season(self, item: int) -> int:
        return self.items.seasons[item] >> self.season() & 1

    def has(self, building: str) -> int:
        return self.built[BUILDINGS.index(building)]

    def earn(self, gold: int) -> None:
        self.gold = min(self.gold + gold, MOST_GOLD)

    def give(self, item: int, count: int) -> None:
        """Add items. The dearest tool of each kind is the one in use."""
        self.stock[item] = min(self.stock[item] + count, MOST_GOLD)
        kind, price = self.items.kind[item], self.items.price
        if kind == "hoe":
            self.hoe = item if price[item] >= price[self.hoe] else self.hoe
        elif kind == "can":
            self.can = item if price[item] >= price[self.can] else self.can
        elif kind not in ("seed", "boat") and not self.demand[item]:
            self.demand[item] = 100

    def use(self, tool: int, cell: int) -> None:
        """Till or water one cell, if it needs that."""
        land = self.land
        if tool == self.hoe:
            if land.cells[cell] <= BURIED and land.cells[cell] != SOIL:
                land.cells[cell], land.looks[cell] = SOIL, self.raining
        elif land.is_thirsty(cell) and self.water >= self.start.pour[0]:
            self.water -= self.start.pour[0]
            land.looks[cell] = land.looks[cell] & ~3 | WET

    def reap(self, cell: int, rng: Random) -> int:
        """Return how many a ripe crop gives. In its season, one may bear again."""
        land, crops = self.land, self.crops
        crop = land.cells[cell] - PLANTED
        if crops.again[crop] and (self.in_season(fruit_of(crop)) or land.is_sheltered(cell)):
            land.looks[cell] -= 4 * crops.again[crop]
        else:
            land.cells[cell] = SOIL
            land.looks[cell] &= WET
        return crops.yield_[crop] + (rng.below(100) < crops.luck[crop])

    def draw_from(self, source: str, rng: Random) -> int:
        """Return one of the goods that a source has in this season, by their chances, or 0."""
        items = self.items
        found = total = 0
        for item in range(items.first_good, len(items.kind)):
            if items.kind[item] == source and self.in_season(item):
                total += items.chance[item]
                if rng.below(total) < items.chance[item]:
                    found = item
        return found

    def wish(self, who: int) -> Order | None:
        """Return the request that a villager has made, if it is still to be granted."""
        return self.wishes[who] if self.asked[who] > self.granted[who] else None

    def wants_a_word(self, who: int) -> bool:
        """Return whether a villager is ready to make a new request."""
        wish = self.wishes[who]
        if not wish or self.wish(who):
            return False
        return self.day >= wish.day and self.friendship[who] >= 10 * wish.hearts

    def learn(self, lesson: int) -> None:
        """Move the first day's guidance on, if this is what it asked for."""
        if self.lesson == lesson or BUY < self.lesson < lesson:
            self.lesson = lesson + 1

    def snapshot(self) -> object:
        return (
            (self.gold, self.day, self.water, self.lesson, self.raining, self.has_boat, self.casts),
            (self.today, self.built, self.love, self.ribbons, self.friendship, self.granted),
            [(list(order.needs), list(order.counts), order.days) for order in self.orders],
            (self.stock, self.demand, self.x, self.y, self.facing, self.away),
            (self.land.cells, self.land.looks),
        )

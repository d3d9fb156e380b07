"""A farm's state."""

from __future__ import annotations

from lantern.core.bag import Bag
from lantern.core.pad import DOWN

from .items import NO_ITEM, Items
from .land import Land

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .plots import Plot
    from .tables import Crops, Start

BUY, TILL, PLANT, WATER, SLEEP, TAUGHT = range(6)  # the first day's lessons
BAG_SIZE = 20
MOST_GOLD = 9999999
LAST_DAY = 9999  # the calendar stops here, where the HUD is full


class Farm:
    def __init__(self, crops: Crops, items: Items, start: Start) -> None:
        self.crops, self.items = crops, items
        self.pour, self.rain_chance, self.bonus = start.pour[0], start.rain[0], start.bonus[0]
        self.gift, self.treasure = start.gift[0], start.treasure[0]
        self.land = Land(crops)
        # The land as a save has it, until the map has been read. A new farm has no columns.
        self.plots: list[Plot] = []
        self.columns = self.house = self.dug = 0
        limits = [start.stack[0] if items.stacks(item) else 1 for item in range(len(items))]
        self.bag = Bag(BAG_SIZE, bytes(limits))
        for item in start.bag[0]:
            self.bag.add(item)
        self.spare = [0] * len(items)  # by item: what waits for room in the bag
        self.gold = start.gold[0]
        self.water = items.holds[self.tool("can")]
        self.day = 1
        self.lesson = BUY
        self.raining = self.has_boat = 0
        self.order = NO_ITEM  # what the merchant wants
        self.order_count = self.order_days = 0
        self.x = self.y = 0  # of the farmer's feet
        self.facing = DOWN

    def arrive(self) -> None:
        """Start at home, unless the farmer has a place on the land."""
        land = self.land
        if not land.fits(self.x, self.y):
            self.x, self.y = land.home % land.columns * 16 + 8, land.home // land.columns * 16 + 8

    def held(self) -> int:
        return self.bag.items[self.bag.selected]

    def tool(self, kind: str) -> int:
        """Return the hoe or the can that the farmer owns."""
        for item in self.bag.items:
            if self.items.kind[item] == kind:
                return item
        return NO_ITEM

    def earn(self, gold: int) -> None:
        self.gold = min(self.gold + gold, MOST_GOLD)

    def give(self, item: int, count: int) -> None:
        """Add items. What does not fit waits in `spare`, so that a harvest is never cut short."""
        count += self.spare[item]
        fits = max(0, min(count, self.bag.room(item)))
        self.bag.add(item, fits)
        self.spare[item] = count - fits

    def restock(self) -> None:
        """Move what waits into the room that has come free."""
        for item in range(len(self.spare)):
            if self.spare[item]:
                self.give(item, 0)

    def learn(self, lesson: int) -> None:
        """Move the first day's guidance on, if this is what it asked for."""
        if self.lesson == lesson or BUY < self.lesson < lesson:
            self.lesson = lesson + 1

    def order_pay(self) -> int:
        return self.items.price[self.order] * self.order_count // 10 * (100 + self.bonus) // 10

    def is_ruined(self) -> bool:
        """Is there nothing to sow, sell or wait for, and too little gold for any seed?"""
        items = self.items
        for item in range(len(items)):
            if items.kind[item] == "seed" and self.gold >= items.price[item]:
                return False
            if items.stacks(item) and self.bag.count(item):
                return False
        return not self.land.has_crops()

    def snapshot(self) -> object:
        bag = self.bag
        figures = self.gold, self.day, self.water, self.lesson, self.raining, self.has_boat
        order = self.order, self.order_count, self.order_days
        stock = bag.items, bag.counts, bag.selected, self.spare
        return figures, order, stock, self.x, self.y, self.facing, self.land.cells

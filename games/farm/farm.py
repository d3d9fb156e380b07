"""What a farm is made of, and its state."""

from __future__ import annotations

from micropython import const

from lantern.core.bag import Bag
from lantern.core.pack import pack
from lantern.core.tilemap import TileMap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rng import Random

# The tiles that the rules know, numbered as in tiles.bmp.
GRASS = const(0)
SOIL = const(1)
BURIED = const(2)  # looks like grass
SHALLOWS = const(3)
BED = const(4)  # and 5, its pillow
# From here up a cell holds a crop: its `first` code, plus 2 for each night grown, plus 1 if wet.
PLANTED = const(48)

HOE = const(0)
CAN = const(1)
BOAT = const(2)
SEED = const(3)
FRUIT = const(4)

_MOST_GOLD = const(9999999)


class Item:
    """Something to buy or carry. data.py makes these, so that the code to do so is not kept."""

    number: int  # its place in Farm.items, by which the bag knows it
    name: bytes
    kind: int
    price: int  # what a fruit fetches, or what anything else costs
    holds = 0  # a can's water
    reach = 0  # how many cells a tool works on each side of the farmer's


class Crop:
    seed: Item
    fruit: Item
    growth: bytes  # its picture after each watered night, from none to ripe
    first: int  # a cell's code when it is sown
    ripe: int
    count: int  # its yield
    luck: int  # the percent chance of one more
    again: int  # the nights that it takes to bear again, or 0


class Farm:
    rng: Random
    # From the TOML files, by data.py.
    items: list[Item]  # the first is no item, which in the shop stands for the order
    keys: list[int]  # by item: what a save knows it by
    icons: bytes  # by item
    crops: list[Crop]
    purse: int
    stack: int
    pour: int
    rain_chance: int
    bonus: int
    gift: int
    treasure: int
    kit: bytes
    # From the layers, by island.py: the map, and cells of it.
    map: TileMap
    home: int
    merchant: int
    mooring: int
    chest: int
    plot: list[int]  # those that start as soil
    # What changes in play. opening.py gives it its first values.
    bag: Bag
    spare: list[int]  # by item: what waits for room in the bag
    gold: int
    water: int
    day: int
    lesson: int  # buy, till, plant, water, sleep, and then none
    raining: int
    has_boat: int
    order: int  # the item that the merchant wants, or 0
    order_count: int
    order_days: int
    x: int  # of the farmer's feet
    y: int
    facing: int

    def tool(self, kind: int) -> Item:
        """Return the hoe or the can that the farmer owns."""
        for number in self.bag.items:
            if self.items[number].kind == kind:
                break
        return self.items[number]

    def crop_at(self, code: int) -> Crop:
        """Return the crop that a planted cell's code belongs to."""
        for crop in self.crops:
            if code <= crop.ripe:
                break
        return crop

    def crop_of(self, item: Item) -> Crop:
        """Return the crop of a seed or a fruit. They are the first items, in pairs."""
        return self.crops[item.number - 1 >> 1]

    def earn(self, gold: int) -> None:
        self.gold = min(self.gold + gold, _MOST_GOLD)

    def give(self, number: int, count: int) -> None:
        """Add items. What does not fit waits in `spare`, so that a harvest is never cut short."""
        count += self.spare[number]
        fits = max(0, min(count, self.bag.room(number)))
        self.bag.add(number, fits)
        self.spare[number] = count - fits

    def restock(self) -> None:
        """Move what waits into the room that has come free."""
        for number in range(len(self.spare)):
            if self.spare[number]:
                self.give(number, 0)

    def learn(self, lesson: int) -> None:
        """Move the first day's guidance on, if this is what it asked for."""
        if self.lesson == lesson or 0 < self.lesson < lesson:
            self.lesson = lesson + 1

    def order_pay(self) -> int:
        return self.items[self.order].price * self.order_count // 10 * (100 + self.bonus) // 10

    def figures(self) -> list[int]:
        return [
            self.gold,
            self.day,
            self.water,
            self.lesson,
            self.raining,
            self.has_boat,
            int(self.map.cells[self.chest] != BURIED),
            self.order,
            self.order_count,
            self.order_days,
            self.bag.selected,
            self.x,
            self.y,
            self.facing,
            self.map.columns,
        ]

    def save(self) -> bytes:
        """Return the farm as bytes, for restore.py. README.md gives the layout."""
        ripe = bytes([crop.ripe for crop in self.crops])
        bag = (self.bag.items, self.bag.counts, self.spare)
        rest = pack((self.figures(), self.rng.state, self.keys, ripe, bag))
        # A byte for each cell of soil or crop. 2 to 47 skip 1 to 46 cells of anything else.
        field = bytearray()
        for code in self.map.cells:
            if code == SOIL or code >= PLANTED:
                field.append(code)
            elif field and SOIL < field[-1] < PLANTED - 1:
                field[-1] += 1
            else:
                field.append(SOIL + 1)
        # The field is not packed with the rest: on a full farm there is no room for a third copy.
        field.append(0)
        field.extend(rest)
        return bytes(field)

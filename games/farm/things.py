"""What the data files describe: the island's tiles, the items and the crops."""

from micropython import const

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


class Item:
    """Something to buy or carry. Its `key` names it in saves, and its `number` in the bag."""

    def __init__(self, number: int, key: str, name: bytes, kind: int, icon: int) -> None:
        self.number = number
        self.key = key
        self.name = name
        self.kind = kind
        self.icon = icon
        self.price = 0  # what a fruit fetches, or what anything else costs
        self.holds = 0  # a can's water
        self.reach = 0  # how many cells a tool works on each side of the farmer's


class Crop:
    def __init__(self, seed: Item, fruit: Item, first: int, growth: bytes) -> None:
        self.seed = seed
        self.fruit = fruit
        self.growth = growth  # its picture after each watered night, from none to ripe
        self.first = first
        self.ripe = first + 2 * len(growth) - 2
        self.count = self.luck = self.again = 0  # yield, percent chance of one more, nights

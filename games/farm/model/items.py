"""All that can be bought or carried: each crop's seed and fruit, then the tools and the boat."""

from lantern.core.table import Table

NO_ITEM = 0


class Items(Table):
    def __init__(self) -> None:
        super().__init__()
        self.name: list[bytes] = []
        self.kind: list[str] = []  # "seed", "fruit", "hoe", "can" or "boat"
        self.price: list[int] = []  # what a fruit fetches, or what anything else costs
        self.holds: list[int] = []  # a can's water
        self.icon = bytearray()
        self.reach = bytearray()  # how many cells a tool works on each side of the farmer's
        self.crop = bytearray()  # of a seed or a fruit
        self.seed_of, self.fruit_of = bytearray(1), bytearray(1)  # by crop

    def append(self, key: str, name: bytes, kind: str, icon: int, price: int) -> int:
        self.name.append(name)
        self.kind.append(kind)
        self.price.append(price)
        self.icon.append(icon)
        for column in (self.holds, self.reach, self.crop):
            column.append(0)
        return self.add(key)

    def stacks(self, item: int) -> bool:
        return self.kind[item] in ("seed", "fruit")

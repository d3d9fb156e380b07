"""Walk about, dig with A, and work the bag with B."""

from lantern.core.bag import Bag
from lantern.core.open_bag import browse
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B
from lantern.core.rules import Rules
from lantern.core.tilemap import TileMap


class Game(Rules):
    def __init__(self, rng, folder):
        super().__init__(rng, folder)
        self.map = TileMap(40, 32, bytes(16), bytearray(rng.below(10) for _ in range(1280)))
        self.bag = Bag(30, b"\0\1\x63\x63")
        self.bag.add(1, 1, 20)
        self.bag.add(2, 120)
        self.x, self.y = 200, 200
        self.ticks = 0
        self.in_bag = False

    def step(self, pad):
        held = pad.held
        if self.in_bag:
            self.in_bag = not browse(self.bag, pad, self)
        elif self.bag.step(pad, self):
            self.in_bag = True
        elif pad.pressed & A:
            self.map.cells[(self.y >> 4) * 40 + (self.x >> 4)] ^= 1
            self.bag.add(3)
            self.emit("dig")
        elif held and not held & B:
            dx = bool(held & RIGHT) - bool(held & LEFT)
            dy = bool(held & DOWN) - bool(held & UP)
            self.map.move(self, dx * 3, dy * 3)
            self.ticks += 1

    def snapshot(self):
        return [self.x, self.y, self.map.cells, self.bag.items, self.bag.counts]

from lantern.core import HEIGHT, WIDTH
from lantern.core.pad import A, Pad
from lantern.core.rng import Random
from lantern.core.rules import Rules


class Game(Rules):
    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        self.x, self.y, self.ticks = 72, 52, 0

    def step(self, pad: Pad) -> None:
        self.x = min(max(self.x + pad.dx, 0), WIDTH - 16)
        self.y = min(max(self.y + pad.dy, 0), HEIGHT - 16)
        self.ticks += 1
        if pad.pressed & A:
            self.emit("boo")

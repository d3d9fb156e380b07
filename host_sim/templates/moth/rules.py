from lantern.core import HEIGHT, WIDTH, overlap
from lantern.core.pad import A, Pad
from lantern.core.rng import Random
from lantern.core.rules import LOST, PLAYING, WON, Rules

GOAL = 10


class Game(Rules):
    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        self.restart()

    def restart(self) -> None:
        self.outcome = PLAYING
        self.x, self.y = 20, 60
        self.lamp_x, self.lamp_y = 120, 60
        self.score, self.ticks_left = 0, 20 * 60

    def step(self, pad: Pad) -> None:
        if self.outcome != PLAYING:
            if pad.pressed & A:
                self.restart()
            return
        self.fly(pad)
        self.ticks_left -= 1
        if overlap.boxes(self.x, self.y, 12, 12, self.lamp_x, self.lamp_y, 12, 12):
            self.score += 1
            self.lamp_x, self.lamp_y = self.rng.below(WIDTH - 12), self.rng.between(8, HEIGHT - 12)
            self.emit("catch")
        if self.score >= GOAL or self.ticks_left <= 0:
            self.outcome = WON if self.score >= GOAL else LOST
            self.emit(self.outcome)

    def fly(self, pad: Pad) -> None:
        self.x = min(max(self.x + pad.dx, 0), WIDTH - 12)
        self.y = min(max(self.y + pad.dy, 8), HEIGHT - 12)

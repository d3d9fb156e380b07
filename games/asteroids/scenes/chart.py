"""The way so far, between two sectors. The voyage has just been saved."""

from lantern.core.pad import A, B, Pad
from lantern.core.result import Result
from lantern.core.scenes import Scene

from ..rules import Game


class Chart(Scene):
    game: Game
    tune = "title"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.result = Result()

    def step(self, pad: Pad) -> None:
        pressed = self.result.step(pad, self.game)
        if pressed & A:
            self.game.go("voyage")
        elif pressed & B:
            self.game.emit("back")
            self.game.go("title")

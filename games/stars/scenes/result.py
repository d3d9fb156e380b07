"""The end of a round that was lost, or of a festival that was won."""

from lantern.core import result
from lantern.core.pad import A, B, Pad
from lantern.core.scenes import Scene

from ..model.sky import Sky
from ..rules import NIGHTS, Game


class Result(Scene):
    game: Game

    def __init__(self, game: Game, sky: Sky) -> None:
        super().__init__(game)
        game.tune, game.wants_save = game.outcome, game.mode != NIGHTS
        self.sky, self.result = sky, result.Result()

    def step(self, pad: Pad) -> None:
        button = self.result.step(pad, self.game)
        if button == A:
            self.game.go("dusk")
        elif button == B:
            self.game.emit("back")
            self.game.go("title")

    def snapshot(self) -> object:
        return self.result.ready

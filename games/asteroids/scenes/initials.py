"""Sign a score that is in the top five."""

from lantern.core.pad import Pad
from lantern.core.result import Result
from lantern.core.rules import LOST
from lantern.core.scenes import Scene

from ..rules import Game


class Initials(Scene):
    game: Game
    tune = "ranked"

    def __init__(self, game: Game, result: Result) -> None:
        super().__init__(game)
        self.result = result

    def step(self, pad: Pad) -> None:
        self.result.step(pad, self.game)
        if not self.result.signing:
            self.game.outcome = LOST
            self.game.go("scores", self.result)

    def snapshot(self) -> object:
        return self.result.place

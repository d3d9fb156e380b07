"""Each mode's top five."""

from lantern.core.pad import LEFT, RIGHT, A, B, Pad
from lantern.core.scenes import Scene

from ..model.settings import VOYAGE
from ..rules import Game


class Scores(Scene):
    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.mode = VOYAGE

    def step(self, pad: Pad) -> None:
        if pad.pressed & (A | B):
            self.game.emit("back")
            self.game.go("title", "scores")
        elif pad.repeated & (LEFT | RIGHT):
            self.mode = (self.mode + (-1 if pad.repeated & LEFT else 1)) % (VOYAGE + 1)
            self.game.emit("move")

    def snapshot(self) -> object:
        return self.mode

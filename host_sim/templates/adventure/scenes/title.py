"""The title, which is also the ending once the game is won."""

from lantern.core.pad import A, Pad
from lantern.core.result import Result
from lantern.core.rules import PLAYING, WON
from lantern.core.scenes import Scene

from ..rules import Game


class Title(Scene):
    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.ending = Result() if game.outcome == WON else None
        game.tune = "won" if self.ending else "island"
        if self.ending:
            game.restart()

    def step(self, pad: Pad) -> None:
        starts = self.ending.step(pad, self.game) if self.ending else pad.pressed & A
        if starts:
            self.game.outcome = PLAYING
            self.game.emit("select")
            self.game.go("room")

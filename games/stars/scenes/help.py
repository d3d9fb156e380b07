"""How to play."""

from lantern.core.pad import A, B, Pad
from lantern.core.scenes import Scene

from ..rules import Game


class Help(Scene):
    """`entry` is the line of the title's menu that led here."""

    game: Game

    def __init__(self, game: Game, entry: str) -> None:
        super().__init__(game)
        self._entry = entry

    def step(self, pad: Pad) -> None:
        if pad.pressed & A:
            self.game.go("play")
        elif pad.pressed & B:
            self.game.emit("back")
            self.game.go("title", self._entry)

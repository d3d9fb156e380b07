"""The hardware check, with which an owner can test a board and correct our modelled figures."""

from lantern.core.pad import A, B, Pad
from lantern.core.scenes import Scene

from ..rules import Launcher


class Check(Scene):
    """It ends when B has been held for a second, since a tap of B is a test too."""

    game: Launcher
    tune = ""

    def __init__(self, game: Launcher) -> None:
        super().__init__(game)
        self.ticks = self._held = 0

    def step(self, pad: Pad) -> None:
        self.ticks += 1
        self._held = self._held + 1 if pad.held & B else 0
        if pad.pressed & A:
            self.game.emit("tone")
        if self._held == self.game.console.rate:
            self.game.pop()

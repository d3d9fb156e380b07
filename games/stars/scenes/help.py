"""How to play."""

from lantern.core.pad import A, B, Pad
from lantern.core.scenes import Scene


class Help(Scene):
    def step(self, pad: Pad) -> None:
        if pad.pressed & (A | B):
            self.game.emit("back")
            self.game.go("title", "Rules")

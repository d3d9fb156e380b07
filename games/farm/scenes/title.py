"""The title's picture."""

from lantern.core.pad import A, Pad
from lantern.core.scenes import Scene


class Title(Scene):
    tune = "sunny"

    def step(self, pad: Pad) -> None:
        if pad.pressed & A:
            self.game.emit("select")
            self.game.push("menu")

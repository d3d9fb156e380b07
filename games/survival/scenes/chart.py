"""The backpack's tabs that are mostly for reading: the map, the board of rivals, and bed."""

from lantern.core.pad import LEFT, RIGHT, A, B, Pad
from lantern.core.scenes import Scene

from ..model.run import Run
from ..rules import BED, MAP, Game


class Chart(Scene):
    def __init__(self, game: Game, run: Run, tab: int) -> None:
        super().__init__(game)
        self.run, self.tab = run, tab

    def step(self, pad: Pad) -> None:
        game = self.game
        if pad.pressed & B:
            game.emit("back")
            game.pop()
        elif pad.pressed & (LEFT | RIGHT):
            self.tab = (self.tab + (-1 if pad.pressed & LEFT else 1)) % (BED + 1)
            game.emit("move")
            if self.tab < MAP:
                game.pop()
                game.push("backpack", self.run, self.tab)
        elif pad.pressed & A and self.tab == BED and self.run.unrest():
            game.emit("deny")
        elif pad.pressed & A and self.tab == BED:
            self.run.lie_down()
            game.pop()

    def snapshot(self) -> object:
        return self.tab

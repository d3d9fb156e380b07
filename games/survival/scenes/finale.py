"""The last two contestants, on their poles."""

from micropython import const

from lantern.core.pad import A, Pad
from lantern.core.scenes import Scene

from ..model.contest import Contest
from ..model.run import OUTLASTED, RUNNER_UP, Run
from ..rules import Game

_CURTAIN = const(75)  # ticks from the fall to the last screen


class Finale(Scene):
    tune = "storm"

    def __init__(self, game: Game, run: Run) -> None:
        super().__init__(game)
        self.run, self.contest = run, Contest(run)
        self.begun = self.in_round = False
        self.curtain = 0  # the ticks since one of them fell

    def step(self, pad: Pad) -> None:
        game, grips = self.game, self.contest.grips
        if not self.begun:
            if pad.pressed & A:
                self.begun = self.in_round = True
                game.emit("host")
        elif min(grips) > 0:
            self.contest.step(pad.dx)
        else:
            self.curtain += 1
            if self.curtain == 1:
                game.tune = "won" if grips[0] > 0 else "lost"
                game.emit("cheer")
            elif self.curtain == _CURTAIN:
                self.run.ending = OUTLASTED if grips[0] > 0 else RUNNER_UP
                game.go("result", self.run)

    def snapshot(self) -> object:
        return self.begun, self.curtain, self.contest.lean, self.contest.grips

"""Choosing how long to sleep. The sleep is tried out on a double, by the rules that will apply."""

from micropython import const

from lantern.core.pad import DOWN, UP, A, Pad

from ..model.creatures import ASLEEP, HUNGER, NO_NEED, SHELTERED, SLEEP, THIRST, Creature
from ..model.run import HOUR
from ..rules import Game
from .backpack import Backpack, Tab

_WIDE_AWAKE = const(85)  # percent


class Sleep(Tab):
    def __init__(self, game: Game, backpack: Backpack) -> None:
        super().__init__(game, backpack)
        hero = self.run.hero
        self.double = Creature(game.kinds, hero.kind)
        self.double.rest = SHELTERED if hero.cell() == self.run.shelter else ASLEEP
        missing = (100 - hero.share(SLEEP)) * hero.recovery // self.double.rest
        self.hours = min(12, missing // (100 * HOUR) + 1)  # enough to fill the bar
        self.nap = 0  # the ticks that it would last
        self.waker = NO_NEED  # the need that would cut it short
        self._foresee()

    def _foresee(self) -> None:
        run, double = self.run, self.double
        self.nap, self.waker = self.hours * HOUR, NO_NEED
        for need in range(3):
            double.levels[need] = run.hero.levels[need]
        for need in range(HUNGER, THIRST + 1):  # they wake the sleeper when a tenth is left
            spare = double.levels[need] - double.full[need] // 10
            ticks = spare // (double.points[need] * 4 >> double.rest)
            if ticks < self.nap:
                self.nap, self.waker = max(0, ticks), need
        if run.hero.share(SLEEP) > _WIDE_AWAKE:
            self.nap, self.waker = 0, SLEEP
        double.live(self.nap, run.clock)

    def press(self, pad: Pad) -> None:
        run = self.run
        if pad.repeated & (UP | DOWN):
            self.hours = (self.hours + (1 if pad.repeated & UP else -1) - 1) % 12 + 1
            self._foresee()
            self.game.emit("move")
        elif pad.pressed & A and self.nap:
            run.hero.rest, run.wake_at = self.double.rest, run.clock + self.nap
            run.hero.moving = run.cast = 0
            self.backpack.close("yawn")
        elif pad.pressed & A:
            self.game.emit("deny")

    def snapshot(self) -> object:
        return self.hours

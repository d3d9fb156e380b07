"""Choosing how long to sleep. The sleep is tried out on a double, by the rules that will apply."""

from micropython import const

from lantern.core.pad import DOWN, UP, A, Pad

from .backpack import Act
from .state import COLUMNS, HOUR, Creature

_WIDE_AWAKE = const(85)  # percent


class Page:
    def __init__(self, act: Act) -> None:
        self._act = act
        run, hero = act.run, act.run.hero
        self.double = Creature(act.game.kinds, hero.kind)
        self.double.rest = 2 if (hero.y >> 4) * COLUMNS + (hero.x >> 4) == run.shelter else 1
        missing = (100 - hero.share(2)) * hero.full[3] // self.double.rest
        self.hours: int = min(12, missing // (100 * HOUR) + 1)  # enough to fill the bar
        self.nap = 0  # the ticks that it would last
        self.waker = -1  # the need that would cut it short
        self._foresee(0)

    def _foresee(self, more_hours: int) -> None:
        run, double = self._act.run, self.double
        self.hours = (self.hours + more_hours - 1) % 12 + 1
        self.nap, self.waker = self.hours * HOUR, -1
        for need in range(3):
            double.levels[need] = level = run.hero.levels[need]
            # Hunger and thirst wake the sleeper when a tenth is left.
            ticks = (level - double.full[need] // 10) // (double.points[need] * 4 >> double.rest)
            if need < 2 and ticks < self.nap:
                self.nap, self.waker = max(0, ticks), need
        if run.hero.share(2) > _WIDE_AWAKE:
            self.nap, self.waker = 0, 2
        double.live(self.nap, run.clock)

    def step(self, pad: Pad) -> None:
        act, run = self._act, self._act.run
        if pad.repeated & (UP | DOWN):
            self._foresee(1 if pad.repeated & UP else -1)
            act.game.emit("move")
        elif pad.pressed & A and self.nap:
            run.hero.rest, run.wake_at = self.double.rest, run.clock + self.nap
            run.hero.moving = run.cast = 0
            act.close("yawn")
        elif pad.pressed & A:
            act.game.emit("deny")

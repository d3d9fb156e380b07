"""Choosing how long to sleep. The sleep is tried out on a double, by the rules that will apply."""

from __future__ import annotations

from micropython import const

from .state import COLUMNS, HOUR, Creature, Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_WIDE_AWAKE = const(85)  # percent


class Bed:
    def __init__(self, kinds: Any, run: Run) -> None:
        self._run = run
        hero = run.hero
        self.double = Creature(kinds, hero.kind)
        self.double.rest = 2 if (hero.y >> 4) * COLUMNS + (hero.x >> 4) == run.shelter else 1
        missing = (100 - hero.share(2)) * hero.full[3] // self.double.rest
        self.hours: int = min(12, missing // (100 * HOUR) + 1)  # enough to fill the bar
        self.nap = 0  # the ticks that it would last
        self.waker = -1  # the need that would cut it short

    def foresee(self, more_hours: int = 0) -> None:
        run, double = self._run, self.double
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

    def lie_down(self) -> None:
        run = self._run
        run.hero.rest, run.wake_at = self.double.rest, run.clock + self.nap
        run.hero.moving = run.cast = 0

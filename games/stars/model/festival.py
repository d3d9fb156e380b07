"""A round of Festival, Classic or Endless: whatever lands comes back at the top."""

from micropython import const

from lantern.core import WIDTH
from lantern.core.pad import Pad
from lantern.core.rules import Rules

from .sky import Sky
from .things import FOOD, STAR, WRECK, Thing

GOAL = const(66)
FULL_AT = const(45 * 60)  # the ticks in which a festival builds up
STREAK_TICKS = const(150)  # a streak ends after so long without a catch

_FOOD_REST = const(540)  # the least ticks from one fall of a food to its next
_FULL = [(FOOD, 5), (STAR, 10), (WRECK, 15)]
_AT_FIRST = {FOOD: 2, STAR: 6, WRECK: 4}
_SPEEDS = {FOOD: (16, 78), STAR: (31, 109), WRECK: (94, 156)}


class Festival(Sky):
    """Unless it `builds_up`, all is in the air from the start. An `endless` one has no goal."""

    def __init__(self, game: Rules, builds_up: bool, endless: bool) -> None:
        super().__init__(game, _FULL)
        self.goal = 0 if endless else GOAL
        self._caught_at = 0
        self._due: list[int] = []  # the tick at which each thing may next fall
        for kind, count in _FULL:
            first = _AT_FIRST[kind] if builds_up else count
            self._due += [nth * 100 // first for nth in range(first)]
            self._due += [(nth + 1) * FULL_AT // (count - first) for nth in range(count - first)]

    def direct(self, pad: Pad) -> None:
        ticks, rng = self.ticks, self.game.rng
        if ticks - self._caught_at == STREAK_TICKS:
            self.streak, self.multiplier = 0, 1
        for index in range(ticks % 10, len(self._due), 10):  # three things have their turn
            thing = self.things[index]
            if not thing.alive and ticks >= self._due[index]:
                slowest, fastest = _SPEEDS[thing.kind]
                thing.place(rng.between(4, WIDTH - 5), 3, 0, rng.between(slowest, fastest))
                if thing.kind is FOOD:
                    thing.pose, self._due[index] = rng.below(3), ticks + _FOOD_REST

    def catch(self, star: Thing, worth: int) -> None:
        super().catch(star, worth)
        self._caught_at = self.ticks

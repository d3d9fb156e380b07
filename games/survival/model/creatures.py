"""A contestant or an animal, and the three needs that each lives by."""

from __future__ import annotations

from .land import COLUMNS, SOUTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .tables import Kinds

HUNGER, THIRST, SLEEP = range(3)
NO_NEED = -1
AWAKE, ASLEEP, SHELTERED = range(3)  # each halves the pace of hunger and thirst again
TURN = 12  # the ticks between an animal's turns: see wildlife.py


class Creature:
    """A full level is 4 x points x ticks to fainting, and a waking tick takes 4 x points.

    So the countdown is exact, with no remainder to drift, at a half and a quarter of the pace too.
    """

    def __init__(self, kinds: Kinds, kind: int) -> None:
        self.kind = kind
        self.points, self.full = kinds.points[kind], kinds.full[kind]
        self.recovery = kinds.recovery[kind] * 30  # the ticks of a full sleep
        self.levels = list(self.full)
        self.health = kinds.health[kind]
        self.rest = AWAKE
        self.temper = 0  # an animal's turns of attack left, or below 0 of flight
        self.x = self.y = self.moving = self.den = 0
        self.facing = SOUTH

    def cell(self) -> int:
        return (self.y >> 4) * COLUMNS + (self.x >> 4)

    def go_home(self) -> None:
        self.x, self.y = self.den % COLUMNS * 16 + 8, self.den // COLUMNS * 16 + 8

    def live(self, ticks: int, clock: int) -> int:
        """Let ticks pass, from `clock` on. Return the need that has run out, or NO_NEED."""
        levels, points = self.levels, self.points
        pace = ticks * 4 >> self.rest
        levels[HUNGER] -= points[HUNGER] * pace
        levels[THIRST] -= points[THIRST] * pace
        if self.rest:
            # The remainder is dealt out by the clock: any `span` ticks in a row give one full bar.
            full, span = self.full[SLEEP], self.recovery
            odd, phase = full % span, clock % span
            gain = full // span * ticks + odd * (phase + ticks) // span - odd * phase // span
            levels[SLEEP] = min(full, levels[SLEEP] + gain * self.rest)
        else:
            levels[SLEEP] -= points[SLEEP] * pace
        for need in range(3):
            if levels[need] <= 0:
                return need
        return NO_NEED

    def gain(self, need: int, points: int) -> None:
        """Add points to a need, up to full, or take them off."""
        full, most = self.full[need], self.points[need]
        level = self.levels[need] + max(-most, min(most, points)) * (full // most)
        self.levels[need] = max(0, min(full, level))

    def share(self, need: int, whole: int = 100) -> int:
        """Return a level out of `whole`, rounded up."""
        return -(-self.levels[need] // (self.full[need] // whole + 1))

    def lag(self, index: int, clock: int) -> int:
        """Return how many pixels short of its x and y an animal still is."""
        return 16 - ((clock - index) % TURN + 1) * 4 // 3 if self.moving else 0

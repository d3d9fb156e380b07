"""The finale: the last two stand on poles in the surf until one lets go."""

from micropython import const

from .run import Run

EDGE = 1000  # the lean at which the contestant slips
STEADY = 260  # and within which standing costs least
MOST = 3600  # grip
WAVE = 50  # ticks from one wave to the next
_PUSH = const(34)
_SLIP = const(250)
_CHEER = const(120)


class Contest:
    """Grip comes from the three bars, and from those on the beach who are on that side."""

    def __init__(self, run: Run) -> None:
        self._run, seat = run, run.rivals[0]
        jury = [trust for other, trust in enumerate(run.trust) if other != seat]
        self.friends = len([trust for trust in jury if trust > 0])
        self.foes = len([trust for trust in jury if trust < 0])
        bars = sum([run.hero.share(need) for need in range(3)])
        mine = 900 + 6 * bars + _CHEER * self.friends
        theirs = (
            1650
            + 2 * sum(run.levels[seat * 3 : seat * 3 + 3])
            + 40 * run.cast.grit[seat]
            + _CHEER * self.foes
        )
        self.grips = [min(MOST, mine), min(MOST, theirs)]
        self.ticks = self.lean = 0
        self.wave, self.coming = 0, 6  # the push of this wave and of the next, rightwards

    def step(self, push: int) -> None:
        """Pass a tick in which the contestant leans left for a `push` of -1, or right for 1."""
        run, grips = self._run, self.grips
        self.ticks += 1
        if self.ticks % WAVE == 0:
            force = min(24, 6 + self.ticks // 60) + run.rng.below(5)
            self.wave, self.coming = self.coming, force if run.rng.bits() & 1 else -force
            run.game.emit("splash")
        self.lean += self.lean // 48 + self.wave + push * _PUSH
        grips[0] -= 2 if abs(self.lean) < STEADY else 5
        grips[1] -= 2 if run.rng.bits() & 7 else 5
        if abs(self.lean) >= EDGE:
            self.lean = 0
            grips[0] -= _SLIP
            run.game.emit("bitten")

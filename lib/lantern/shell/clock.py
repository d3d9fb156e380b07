"""The fixed tick. It compares times by their difference, so the wrap of ticks_ms is harmless."""

from time import sleep

from micropython import const
from supervisor import ticks_ms

_MASK = const(0x1FFFFFFF)  # ticks_ms wraps at 2**29, first 65 seconds after power-on
_HALF = const(0x10000000)
_MAX_SKIPPED = const(3)


def ms_since(then: int) -> int:
    """Return the milliseconds since a reading of ticks_ms; negative if it is still to come."""
    return ((ticks_ms() - then + _HALF) & _MASK) - _HALF


class Clock:
    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._remainder = self.skipped = 0
        self._due = ticks_ms()

    def restart(self) -> None:
        """Forget the time that was lost: the next tick is due one period from now."""
        self._due = ticks_ms()
        self._schedule()

    def wait(self) -> None:
        """Sleep until the next tick is due."""
        early = -ms_since(self._due)
        while early > 0:  # in constant steps: some VMs allocate every float that is worked out
            sleep(0.012 if early >= 12 else 0.004 if early >= 4 else 0.001)
            early = -ms_since(self._due)
        self._schedule()

    def late(self) -> bool:
        """Whether another tick should run before drawing. After a few, the game slows instead."""
        if ms_since(self._due) >= 0:
            if self.skipped < _MAX_SKIPPED:
                self.skipped += 1
                return True
            self._due = ticks_ms()
        self.skipped = 0
        return False

    def _schedule(self) -> None:
        # A period is not a whole number of milliseconds, so the remainder is carried.
        total = self._remainder + 1000
        self._remainder = total % self._rate
        self._due = (self._due + total // self._rate) & _MASK

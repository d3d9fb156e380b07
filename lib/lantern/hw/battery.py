"""The charge of a one-cell LiPo battery, from its voltage."""

from analogio import AnalogIn

_STEPS = (3500, 3680, 3800, 3950)  # millivolts at which each bar lights


class Battery:
    def __init__(self, source: AnalogIn, divider: int) -> None:
        self._source = source
        self._full_scale = 3300 * divider
        self._bars = 0

    def millivolts(self) -> int:
        return (self._source.value >> 4) * self._full_scale >> 12

    def bars(self) -> int:
        """Return 0 to 4. A lit bar holds for 30 mV more, so that it does not flicker."""
        level = self.millivolts()
        bars = 0
        while bars < 4 and level >= _STEPS[bars] - (30 if bars < self._bars else 0):
            bars += 1
        self._bars = bars
        return bars

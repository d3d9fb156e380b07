"""The SPI bus, for a program that sets up the display itself."""

from __future__ import annotations

from ._pins import Peripheral, Pin

__all__ = ["SPI"]


class SPI(Peripheral):
    __slots__ = ()

    def __init__(self, clock: Pin, MOSI: Pin) -> None:
        self._claim((clock, MOSI))
        if all(name.startswith("GP") for name in self._pins):
            # An RP2040 has two of these buses, on groups of eight pins in turn.
            first, second = int(self._pins[0][2:]), int(self._pins[1][2:])
            if first % 4 != 2 or second % 4 != 3 or first & 8 != second & 8:
                self.deinit()
                raise ValueError("Invalid pins")

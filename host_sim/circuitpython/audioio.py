"""Sound through a DAC."""

from __future__ import annotations

from . import _machine
from ._audio import Output
from ._pins import Pin

__all__ = ["AudioOut"]

DAC_RAMP = 68_000_000  # nanoseconds in which the output is raised without a click, or lowered


class AudioOut(Output):
    __slots__ = ()

    def __init__(self, left_channel: Pin, *, right_channel: Pin | None = None) -> None:
        self._open((left_channel,))
        if self._pin() not in ("A0", "A1", "DAC0", "DAC1"):
            self.deinit()
            raise ValueError("Invalid left_channel pin")
        _machine.machine.charge("audioio", DAC_RAMP)

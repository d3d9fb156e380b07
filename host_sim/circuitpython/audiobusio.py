"""Sound through an I2S amplifier."""

from ._audio import Output
from ._pins import Pin

__all__ = ["I2SOut"]


class I2SOut(Output):
    __slots__ = ()

    def __init__(self, bit_clock: Pin, word_select: Pin, data: Pin) -> None:
        self._open((bit_clock, word_select, data))

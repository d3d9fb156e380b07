"""Sound through a PWM pin."""

from ._audio import Output
from ._pins import Pin

__all__ = ["PWMAudioOut"]


class PWMAudioOut(Output):
    __slots__ = ()

    def __init__(self, left_channel: Pin) -> None:
        self._open((left_channel,))

"""Recorded sound through a DAC."""

from host_sim.circuitpython import audioio
from host_sim.circuitpython._pins import Pin
from host_sim.guest._output import SampleOutput

__all__ = ["AudioOut"]


class AudioOut(SampleOutput, audioio.AudioOut):
    __slots__ = ()

    def __init__(
        self, left_channel: Pin, *, right_channel: Pin | None = None, quiescent_value: int = 0x8000
    ) -> None:
        super().__init__(left_channel)

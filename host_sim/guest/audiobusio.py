"""Recorded sound through an I2S amplifier."""

from host_sim.circuitpython import audiobusio
from host_sim.guest._output import SampleOutput

__all__ = ["I2SOut"]


class I2SOut(SampleOutput, audiobusio.I2SOut):
    __slots__ = ()

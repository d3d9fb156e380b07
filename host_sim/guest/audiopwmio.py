"""Recorded sound through a PWM pin."""

from host_sim.circuitpython import audiopwmio
from host_sim.guest._output import SampleOutput

__all__ = ["PWMAudioOut"]


class PWMAudioOut(SampleOutput, audiopwmio.PWMAudioOut):
    __slots__ = ()

"""The light sensor, in a lit room."""

from host_sim.circuitpython import _machine, analogio

__all__ = ["AnalogIn"]

_ROOM_LIGHT = 8000


class AnalogIn(analogio.AnalogIn):
    __slots__ = ()

    @property
    def value(self) -> int:
        reading, name = super().value, self._pin()
        is_sensor = name == "LIGHT" or f"{name}=LIGHT" in _machine.machine.spec.pins
        return _ROOM_LIGHT if is_sensor else reading

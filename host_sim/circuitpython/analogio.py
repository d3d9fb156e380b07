"""The stick's and the battery's voltages."""

from lantern.core.pad import DOWN, LEFT, RIGHT, UP

from . import _machine
from ._pins import Peripheral, Pin

__all__ = ["AnalogIn"]


class AnalogIn(Peripheral):
    __slots__ = ()

    def __init__(self, pin: Pin) -> None:
        self._claim((pin,))
        name = self._pin()
        numbered = (name[0] == "A" and name[1:].isdigit()) or name in ("D2", "D3")
        if not (numbered or name == "LIGHT" or name in _machine.machine.spec.analog):
            self.deinit()
            raise ValueError("Invalid pin")

    @property
    def reference_voltage(self) -> float:
        return 3.3

    @property
    def value(self) -> int:
        machine = _machine.machine
        machine.charge("analogio", 18000)  # the ADC is set up again and converts twice
        role = machine.spec.analog.get(self._pin())
        if role == "battery":
            return machine.battery_mv * 65535 // (3300 * machine.spec.divider)
        if role is None:
            return 0
        axis = 0 if role == "x" else 1
        if machine.stick:
            return machine.stick[axis]
        across = machine.held & (LEFT | RIGHT)
        down = machine.held & (UP | DOWN)
        held = down if axis else across
        # The stick moves in a circle, so a diagonal reaches less far on each axis.
        reach = 22000 if across and down else 31000
        if held == (UP if axis else LEFT):
            return machine.stick_rest[axis] - reach
        if held == (DOWN if axis else RIGHT):
            return machine.stick_rest[axis] + reach
        return machine.stick_rest[axis]

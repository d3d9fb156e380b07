"""A square wave on a pin."""

from . import _check, _machine
from ._pins import Peripheral, Pin

__all__ = ["PWMOut"]


class PWMOut(Peripheral):
    __slots__ = ("_duty", "_frequency", "_variable")

    def __init__(
        self,
        pin: Pin,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        self._claim((pin,))
        self._variable = variable_frequency
        self._frequency = _check.in_range(frequency, 1, 60000000, "frequency")
        self.duty_cycle = duty_cycle

    @property
    def duty_cycle(self) -> int:
        return self._duty

    @duty_cycle.setter
    def duty_cycle(self, duty: int) -> None:
        self._duty = _check.in_range(duty, 0, 65535, "duty_cycle")
        self._changed()

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, hertz: int) -> None:
        if not self._variable:
            raise AttributeError(
                "PWM frequency not writable when variable_frequency is False on construction."
            )
        self._frequency = _check.in_range(hertz, 1, 60000000, "frequency")
        self._changed()

    def _changed(self) -> None:
        machine = _machine.machine
        machine.charge("pwmio", 5000)
        if self._pin() == machine.spec.speaker and machine.mixer:
            machine.mixer.buzz(self._frequency, self._duty)

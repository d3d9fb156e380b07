"""Plain inputs and outputs."""

from __future__ import annotations

from . import _machine
from ._pins import Peripheral, Pin

__all__ = ["DigitalInOut", "Direction", "Pull"]


class Direction:
    INPUT = "digitalio.Direction.INPUT"
    OUTPUT = "digitalio.Direction.OUTPUT"


class Pull:
    UP = "digitalio.Pull.UP"
    DOWN = "digitalio.Pull.DOWN"


class DigitalInOut(Peripheral):
    __slots__ = ("direction", "pull")

    def __init__(self, pin: Pin) -> None:
        self._claim((pin,))
        self.switch_to_input()

    def switch_to_input(self, pull: str | None = None) -> None:
        self.direction = Direction.INPUT
        self.pull = pull

    def switch_to_output(self, value: bool = False) -> None:
        self.direction = Direction.OUTPUT
        self.value = value

    @property
    def value(self) -> bool:
        machine = _machine.machine
        if self.direction == Direction.OUTPUT:
            return machine.levels.get(self._pin(), False)
        return self.pull == Pull.UP and not machine.held & machine.spec.switches.get(self._pin(), 0)

    @value.setter
    def value(self, level: object) -> None:
        if self.direction != Direction.OUTPUT:
            raise AttributeError("Cannot set value when direction is input.")
        _machine.machine.levels[self._pin()] = bool(level)

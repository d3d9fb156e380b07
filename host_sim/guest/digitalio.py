"""Pins, which also reach the shift register for a program that clocks the buttons out itself."""

from host_sim.circuitpython import _machine, digitalio
from host_sim.guest import _parts

__all__ = ["DigitalInOut", "DriveMode"]


class DriveMode:
    PUSH_PULL = "digitalio.DriveMode.PUSH_PULL"
    OPEN_DRAIN = "digitalio.DriveMode.OPEN_DRAIN"


class DigitalInOut(digitalio.DigitalInOut):
    __slots__ = ("drive_mode",)

    def switch_to_output(self, value: bool = False, drive_mode: str = DriveMode.PUSH_PULL) -> None:
        self.drive_mode = drive_mode
        super().switch_to_output(value)

    @property
    def value(self) -> bool:
        if self._pin() == "BUTTON_OUT":
            _load_buttons()
            return bool(_parts.current().shift_register & 1)
        return super().value

    @value.setter
    def value(self, level: object) -> None:
        rises = level and not _machine.machine.levels.get(self._pin())
        if rises and self._pin() == "BUTTON_CLOCK":
            _parts.current().shift_register >>= 1
        _load_buttons()
        digitalio.DigitalInOut.value.fset(self, level)  # type: ignore[attr-defined]


def _load_buttons() -> None:
    """The register follows the buttons for as long as its latch is low."""
    machine = _machine.machine
    if not machine.levels.get("BUTTON_LATCH"):
        keys = enumerate(machine.spec.shift_keys)
        _parts.current().shift_register = sum(1 << n for n, key in keys if machine.held & key)

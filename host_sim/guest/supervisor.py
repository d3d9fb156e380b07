"""More of what the supervisor tells a program."""

from types import SimpleNamespace

from host_sim.circuitpython import _machine, supervisor
from host_sim.guest import _parts

__all__: list[str] = []


class Runtime(supervisor.Runtime):
    __slots__ = ("rgb_status_brightness",)

    serial_bytes_available = 0  # nobody types

    def __init__(self) -> None:
        self.rgb_status_brightness = 63

    @property
    def display(self) -> object:
        return None if _parts.current().display_released else _machine.machine.display

    @display.setter
    def display(self, display: object) -> None:
        """A board has one display, which is thus the primary one already."""


def names() -> dict[str, object]:
    return {"runtime": Runtime(), "status_bar": SimpleNamespace(console=True, display=True)}

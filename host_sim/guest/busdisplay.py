"""A display that can be turned, given up and made anew."""

from typing import Any

from host_sim.circuitpython import _check, _machine, busdisplay
from host_sim.circuitpython.fourwire import FourWire
from host_sim.guest import _parts

__all__ = ["BusDisplay"]

# Clockwise degrees from upright, by the top three bits of that command, on a PyGamer or PyBadge.
_MOUNTINGS = {0b101: 0, 0b000: 90, 0b011: 180, 0b110: 270}


class BusDisplay(busdisplay.BusDisplay):
    __slots__ = ("_c_mounting", "_c_rotation", "_c_size")

    def __init__(
        self,
        display_bus: FourWire,
        init_sequence: Any,
        *,
        width: int,
        height: int,
        rotation: int = 0,
        brightness: float = 1.0,
        auto_refresh: bool = True,
        **wiring: object,
    ) -> None:
        _check.of_type(display_bus, FourWire, "display_bus")
        if not _parts.current().display_released:
            raise RuntimeError("Too many displays")
        size = (_check.integer(width), _check.integer(height))
        self._c_open(size, _quarters(rotation), _mounting(bytes(init_sequence)))
        self._bus, self._auto_refresh = display_bus, bool(auto_refresh)
        _machine.machine.brightness = _check.number(brightness, 0, 1, "brightness")

    def _c_open(self, size: tuple[int, int], rotation: int, mounting: int) -> None:
        self._c_start(busdisplay.as_found().bus)
        parts = _parts.current()
        self._c_size, self._c_rotation, self._c_mounting = size, rotation, mounting
        parts.panel.turn(mounting + rotation)
        parts.display_released = False
        parts.board["DISPLAY"] = _machine.machine.display = self
        BusDisplay.root_group.fset(self, parts.terminal_group)  # type: ignore[attr-defined]

    @property
    def width(self) -> int:
        return self._c_size[0]

    @property
    def height(self) -> int:
        return self._c_size[1]

    @property
    def rotation(self) -> int:
        return self._c_rotation

    @rotation.setter
    def rotation(self, degrees: int) -> None:
        if (_quarters(degrees) - self._c_rotation) % 180:
            self._c_size = self._c_size[::-1]
        self._c_rotation = _quarters(degrees)
        _parts.current().panel.turn(self._c_mounting + degrees)
        self._full = True
        if self._root is not None:
            self._root._c_moved()

    def show(self, group: object) -> None:
        raise AttributeError(".show(x) removed. Use .root_group = x")


def open_built_in() -> None:
    """Give the board the display that it starts with."""
    spec = _machine.machine.spec
    BusDisplay.__new__(BusDisplay)._c_open((spec.width, spec.height), 0, 0)


def release_displays() -> None:
    parts, display = _parts.current(), _machine.machine.display
    display.root_group = None
    display._auto_refresh = False
    _machine.machine.claimed -= set(_machine.machine.spec.lcd.pins)
    parts.display_released = True
    parts.board["DISPLAY"] = None


def _quarters(degrees: int) -> int:
    if _check.integer(degrees) % 90:
        raise ValueError("Display rotation must be in 90 degree increments")
    return degrees % 360


def _mounting(sequence: bytes) -> int:
    mode = sum(busdisplay.commands_in(sequence)[0].get(busdisplay.ADDRESS_MODE, b"")[:1])
    return _MOUNTINGS.get(mode >> 5, 0) if _machine.machine.spec.shift_keys else 0

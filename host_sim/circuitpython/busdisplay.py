"""The board's display."""

from __future__ import annotations

from . import _check, _machine
from ._layers import IN_GROUP, Group
from ._pins import Pin
from ._spec import Window
from .fourwire import FourWire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["BusDisplay"]

ADDRESS_MODE = 0x36
_WAKE = 0x11
_INVERT = 0x21
_SHOW = 0x29
_PIXEL_FORMAT = 0x3A
_MIRRORS_AND_COLORS = 0xE8  # the bits of the address mode that change the picture


def commands_in(sequence: bytes) -> tuple[dict[int, bytes], int]:
    """Return the last data of each command in a panel's start-up, and the milliseconds it takes.

    Each command is followed by a count, its data, and a wait if the count's top bit is set.
    """
    found, at, waits = {}, 0, 0
    while at + 1 < len(sequence):
        end = at + 2 + (sequence[at + 1] & 127)
        found[sequence[at]] = sequence[at + 2 : end]
        wait = sum(sequence[end : end + 1]) if sequence[at + 1] & 128 else 10
        waits += 500 if wait == 255 else wait
        at = end + (sequence[at + 1] >> 7)
    return found, waits


def _check_start_up(commands: dict[int, bytes]) -> None:
    """A real panel would stay dark, or show rubbish."""
    lcd = _machine.machine.spec.lcd
    if _WAKE not in commands or _SHOW not in commands:
        raise ValueError("the panel stays dark without the commands 11 and 29")
    if sum(commands.get(_PIXEL_FORMAT, b"")) & 7 != 5:
        raise ValueError("the panel needs 16-bit colour: the command 3A 05")
    if lcd.mode >= 0 and (sum(commands.get(ADDRESS_MODE, b"")) ^ lcd.mode) & _MIRRORS_AND_COLORS:
        raise ValueError("this panel needs the command 36 %02X" % lcd.mode)
    if lcd.mode >= 0 and (_INVERT in commands) != lcd.inverted:
        raise ValueError("this panel %s the command 21" % ("needs" if lcd.inverted else "has not"))


def as_found() -> BusDisplay:
    """Return the display that a VM starts with."""
    display, bus = object.__new__(BusDisplay), object.__new__(FourWire)
    bus._forget()
    display._c_start(bus)
    return display


def release_displays() -> None:
    machine = _machine.machine
    if machine.window:
        machine.claimed -= set(machine.spec.lcd.pins)
        machine.display._auto_refresh = False
    machine.window = None


def _window() -> Window:
    window = _machine.machine.window
    if window is None:
        raise _check.deinited()
    return window


class BusDisplay:
    __slots__ = ("_auto_refresh", "_bus", "_full", "_last_call", "_last_refresh", "_paced", "_root")

    def __init__(
        self,
        display_bus: FourWire,
        init_sequence: Any,
        *,
        width: int,
        height: int,
        colstart: int = 0,
        rowstart: int = 0,
        backlight_pin: Pin | None = None,
        brightness: float = 1.0,
        auto_refresh: bool = True,
    ) -> None:
        machine, lcd = _machine.machine, _machine.machine.spec.lcd
        _check.of_type(display_bus, FourWire, "display_bus")
        if machine.window:
            raise RuntimeError("Too many displays")
        commands, waits_ms = commands_in(bytes(init_sequence))
        _check_start_up(commands)
        if (backlight_pin._name if backlight_pin else "-") != lcd.pins[5]:
            raise ValueError("the backlight is wired to " + lcd.pins[5])
        if backlight_pin:
            machine.claim(backlight_pin._name)
            machine.brightness = _check.number(brightness, 0, 1, "brightness")
        x = _check.in_range(colstart - lcd.offsets[0], 0, lcd.size[0] - width, "the first column")
        y = _check.in_range(rowstart - lcd.offsets[1], 0, lcd.size[1] - height, "the first row")
        machine.window = Window((x, y, width, height), display_bus._mhz, bool(backlight_pin))
        machine.display = self
        self._c_start(display_bus)
        self._auto_refresh, self._full = bool(auto_refresh), True
        machine.window_opened(waits_ms)

    def _c_start(self, bus: FourWire) -> None:
        self._root: Group | None = None
        self._bus = bus
        self._full = False
        self._auto_refresh = _machine.machine.window is not None
        self._paced = False  # the first refresh by hand is never waited for or left out
        self._last_refresh = 0
        self._last_call = -1 << 29  # of those with a target

    @property
    def width(self) -> int:
        return _window().width

    @property
    def height(self) -> int:
        return _window().height

    @property
    def bus(self) -> FourWire:
        return self._bus

    @property
    def rotation(self) -> int:
        return _window().rotation

    @property
    def auto_refresh(self) -> bool:
        return self._auto_refresh

    @auto_refresh.setter
    def auto_refresh(self, value: object) -> None:
        self._auto_refresh = bool(value)
        self._paced = False

    @property
    def brightness(self) -> float:
        return _machine.machine.brightness

    @brightness.setter
    def brightness(self, level: float) -> None:
        _check.number(level, 0, 1, "brightness")
        if not _window().has_backlight:
            raise RuntimeError("Brightness not adjustable")
        _machine.machine.brightness = level

    @property
    def root_group(self) -> Group | None:
        return self._root

    @root_group.setter
    def root_group(self, group: Group | None) -> None:
        if group is self._root:
            return
        if group is not None:
            if not isinstance(group, Group):
                raise ValueError("Must be a Group subclass.")
            if group._c_flags & IN_GROUP:
                raise ValueError("Group already used")
            group._c_flags |= IN_GROUP
            group._c_moved()
        if self._root is not None:
            self._root._c_flags &= ~IN_GROUP
        self._root = group
        self._full = True

    def fill_row(self, y: int, buffer: bytearray) -> bytearray:
        if len(buffer) < 2 * self.width:
            raise ValueError("Buffer too small")
        _machine.machine.fill_row(_check.integer(y), buffer)
        return buffer

    def refresh(
        self, *, target_frames_per_second: int | None = None, minimum_frames_per_second: int = 0
    ) -> bool:
        machine = _machine.machine
        minimum = _check.integer(minimum_frames_per_second)
        if target_frames_per_second is not None:
            period = 1000 // _check.integer(target_frames_per_second)
            if self._paced and not self._auto_refresh:
                now = machine.now()
                if minimum > 0 and now - self._last_refresh > 1000 // minimum:
                    raise RuntimeError("Below minimum frame rate")
                late, self._last_call = now - self._last_call > period, now
                if late:
                    return False
                machine.sleep((period - (now - self._last_refresh) % (period or 1)) / 1000)
        self._paced = True
        self._last_refresh = machine.ms
        self._bus._forget()
        machine.refresh()
        return True

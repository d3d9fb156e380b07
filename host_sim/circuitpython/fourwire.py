"""The display's bus, and the three commands with which a program can draw on the panel itself.

A real panel ignores or wraps what does not fit, and shows rubbish. This one raises.
"""

from __future__ import annotations

from . import _check, _machine
from ._pins import Pin
from .busio import SPI

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["FourWire"]

_COLUMNS = 0x2A
_ROWS = 0x2B
_WRITE = 0x2C


def _span(data: Any, offset: int, size: int, name: str) -> int:
    """Return the first address and the last as one integer, which takes no memory."""
    if _length(data) != 4:
        raise ValueError("the %s command takes 4 bytes, not %d" % (name, _length(data)))
    if len(data) != 4:
        data = bytes(data)
    first, last = data[0] << 8 | data[1], data[2] << 8 | data[3]
    if not offset <= first <= last < offset + size:
        raise ValueError(
            "%ss %d to %d are not on the panel: send the high byte first" % (name, first, last)
        )
    span: int = first - offset << 12 | last - offset + 1
    return span


def _length(data: Any) -> int:
    if isinstance(data, bytes) or isinstance(data, bytearray):  # noqa: SIM101 (a tuple allocates)
        return len(data)
    view = data if isinstance(data, memoryview) else memoryview(data)
    # MicroPython does not tell an item's size. It only repeats runs that CPython has checked.
    size: int = getattr(view, "itemsize", 2)
    return len(view) * size


class FourWire:
    __slots__ = ("_columns", "_mhz", "_rows")

    def __init__(
        self,
        spi_bus: SPI,
        *,
        command: Pin | None = None,
        chip_select: Pin | None = None,
        reset: Pin | None = None,
        baudrate: int = 24000000,
    ) -> None:
        machine = _machine.machine
        _check.of_type(spi_bus, SPI, "spi_bus")
        if machine.window:
            raise RuntimeError("Too many display busses; forgot displayio.release_displays() ?")
        pins = (command, chip_select, reset)
        for pin in pins:
            if pin:
                machine.claim(pin._name)
        wired = machine.spec.lcd.pins[:5]
        if spi_bus._pins + [pin._name if pin else "-" for pin in pins] != wired:
            raise ValueError("the panel is wired to " + ", ".join(wired))
        self._mhz = _check.integer(baudrate) // 1000000
        self._forget()

    def _forget(self) -> None:
        """A refresh leaves a window of its own behind."""
        self._columns = self._rows = 0

    def send(self, command: int, data: Any, *, toggle_every_byte: bool = False) -> None:
        machine = _machine.machine
        _check.in_range(command, 0, 255, "command")
        length = _length(data)
        lcd = machine.spec.lcd
        if machine.window and machine.window.rotation:
            raise ValueError("displayio turns this panel, so its addresses are not the screen's")
        machine.charge("bus.send", machine.send_cost(1 + length))
        if command == _COLUMNS:
            self._columns = _span(data, lcd.offsets[0], lcd.size[0], "column")
        elif command == _ROWS:
            self._rows = _span(data, lcd.offsets[1], lcd.size[1], "row")
        elif command == _WRITE:
            if not (self._columns and self._rows):
                raise ValueError("set the columns and the rows first, and again after a refresh")
            x1, x2 = self._columns >> 12, self._columns & 0xFFF
            y1, y2 = self._rows >> 12, self._rows & 0xFFF
            if length != (x2 - x1) * (y2 - y1) * 2:
                raise ValueError("%d bytes do not fit %dx%d pixels" % (length, x2 - x1, y2 - y1))
            machine.write_pixels(x1, y1, x2, y2, data)
        else:
            raise NotImplementedError("the simulator's panel has no command 0x%02X" % command)

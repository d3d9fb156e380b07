"""The display's bus, and the three commands with which a program can draw on the panel itself.

A real panel ignores or wraps what does not fit, and shows rubbish. This one raises.
"""

from __future__ import annotations

from . import _check, _machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["FourWire"]

_COLUMNS = 0x2A
_ROWS = 0x2B
_WRITE = 0x2C

# Their board.c gives the panel no offset and no rotation, so its addresses are the screen's.
_KNOWN_PANELS = ("pygamer", "pybadge")

# Nanoseconds. The bus runs at 24 MHz.
_SEND = 13_000
_BYTE = 334


def _span(data: Any, size: int, name: str) -> int:
    """Return the first address and the last as one integer, which takes no memory."""
    if _length(data) != 4:
        raise ValueError("the %s command takes 4 bytes, not %d" % (name, _length(data)))
    if len(data) != 4:
        data = bytes(data)
    first, last = data[0] << 8 | data[1], data[2] << 8 | data[3]
    if not first <= last < size:
        raise ValueError(
            "%ss %d to %d are not on the panel: send the high byte first" % (name, first, last)
        )
    span: int = first << 12 | last + 1
    return span


def _length(data: Any) -> int:
    if isinstance(data, bytes) or isinstance(data, bytearray):  # noqa: SIM101 (a tuple allocates)
        return len(data)
    view = data if isinstance(data, memoryview) else memoryview(data)
    # MicroPython does not tell an item's size. It only repeats runs that CPython has checked.
    size: int = getattr(view, "itemsize", 2)
    return len(view) * size


class FourWire:
    __slots__ = ("_columns", "_rows")

    def __init__(self) -> None:
        self._forget()

    def _forget(self) -> None:
        """A refresh leaves a window of its own behind."""
        self._columns = self._rows = 0

    def send(self, command: int, data: Any, *, toggle_every_byte: bool = False) -> None:
        machine = _machine.machine
        _check.in_range(command, 0, 255, "command")
        length = _length(data)
        if machine.board_id not in _KNOWN_PANELS:
            raise NotImplementedError("the simulator does not know this panel's addresses")
        machine.charge("bus.send", _SEND + (1 + length) * _BYTE)
        if command == _COLUMNS:
            self._columns = _span(data, machine.spec.width, "column")
        elif command == _ROWS:
            self._rows = _span(data, machine.spec.height, "row")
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

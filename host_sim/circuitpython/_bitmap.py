"""displayio.Bitmap, with the board's own layout in memory."""

from __future__ import annotations

import sys
from array import array

from . import _check, _machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    Area = tuple[int, int, int, int]
    _Buffer = array[int]
else:
    _Buffer = array

_MICROPYTHON = sys.implementation.name != "cpython"


def union(a: Area | None, b: Area | None) -> Area | None:
    if a is None or a[0] == a[2] or a[1] == a[3]:
        return b or a
    if b is None or b[0] == b[2] or b[1] == b[3]:
        return a
    return (min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3]))


class _Zeros:
    """Sizes an array on MicroPython without the second copy that bytes(n) would be."""

    def __init__(self, count: int) -> None:
        self.count = count

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[int]:
        for _ in range(self.count):
            yield 0


def _layout(width: Any, height: Any, value_count: Any) -> tuple[int, int]:
    """Return the bits a value, and the array's items a row."""
    _check.in_range(width, 0, 32767, "width")
    _check.in_range(height, 0, 32767, "height")
    _check.in_range(value_count, 1, 65536, "value_count")
    bits = 1
    while (value_count - 1) >> bits:
        bits *= 2
    return bits, (width * bits + 31) // 32 * (2 if bits == 16 else 4)


class Bitmap(_Buffer):
    """An array, so that memoryview and readinto reach the pixels as they do on a board."""

    __slots__ = ("_bits", "_data", "_dirty", "_height", "_version", "_width")

    if not _MICROPYTHON:

        def __new__(cls, width: int, height: int, value_count: int) -> Any:
            bits, stride = _layout(width, height, value_count)
            size = stride * height * (2 if bits == 16 else 1)
            return super().__new__(cls, "H" if bits == 16 else "B", bytes(size))

    def __init__(self, width: int, height: int, value_count: int) -> None:
        self._bits, stride = _layout(width, height, value_count)
        if _MICROPYTHON:
            super().__init__("H" if self._bits == 16 else "B", _Zeros(stride * height))  # type: ignore[call-arg]
        self._width = width
        self._height = height
        self._data = memoryview(self)
        self._version = 0
        self._dirty = (0, 0, width, height)
        _machine.machine.allocate()
        _machine.machine.charge("Bitmap", 80000 + stride * height * 230)

    @property
    def width(self) -> int:
        return self._width

    @property
    def height(self) -> int:
        return self._height

    @property
    def bits_per_value(self) -> int:
        return self._bits

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:  # type: ignore[override]
        return id(self)

    def __bool__(self) -> bool:
        return True

    def _place(self, index: Any) -> int:
        """Check an index, and return it as y * width + x."""
        if isinstance(index, int) and index is not True and index is not False:
            if not 0 <= index < self._width * self._height:
                raise IndexError("index must be 0-%d" % (self._width * self._height - 1))
            return index
        x, y = _check.pair(index)
        if not 0 <= _check.integer(x) < self._width:
            raise IndexError("x must be 0-%d" % (self._width - 1))
        if not 0 <= _check.integer(y) < self._height:
            raise IndexError("y must be 0-%d" % (self._height - 1))
        place: int = y * self._width + x
        return place

    def _item(self, place: int) -> int:
        row = place // self._width * (len(self._data) // self._height)
        return row + (
            place % self._width if self._bits == 16 else place % self._width * self._bits >> 3
        )

    def _shift(self, place: int) -> int:
        return 0 if self._bits >= 8 else 8 - self._bits - (place % self._width * self._bits & 7)

    def __getitem__(self, index: Any) -> Any:
        place = self._place(index)
        _machine.machine.charge("Bitmap", 2400)
        return self._data[self._item(place)] >> self._shift(place) & (1 << self._bits) - 1

    def __setitem__(self, index: Any, value: Any) -> None:
        if value is None:
            raise AttributeError("Cannot delete values")
        place = self._place(index)
        mask = (1 << self._bits) - 1
        _check.in_range(value, 0, mask, "value")
        _machine.machine.charge("Bitmap", 2800 if isinstance(index, int) else 4500)
        item, shift = self._item(place), self._shift(place)
        self._data[item] = self._data[item] & ~(mask << shift) | value << shift
        x, y = place % self._width, place // self._width
        self._touch(x, y, x + 1, y + 1)

    def fill(self, value: int) -> None:
        _check.in_range(value, 0, (1 << self._bits) - 1, "value")
        machine = _machine.machine
        machine.charge("Bitmap", self._width * self._height * self._bits * 5)
        if machine.painter:
            machine.painter.fill(self, 0, 0, self._width, self._height, value)
        self._touch(0, 0, self._width, self._height)

    def dirty(self, x1: int = 0, y1: int = 0, x2: int = -1, y2: int = -1) -> None:
        x1, y1 = _check.int16(x1), _check.int16(y1)
        x2 = self._width if x2 == -1 else _check.int16(x2)
        y2 = self._height if y2 == -1 else _check.int16(y2)
        self._touch(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))

    def _touch(self, x1: int, y1: int, x2: int, y2: int) -> None:
        if _machine.machine.painter:
            self._version += 1
            box = union(self._dirty, (x1, y1, x2, y2))
            assert box is not None
            x1, x2 = max(box[0], 0), min(box[2], self._width)
            y1, y2 = max(box[1], 0), min(box[3], self._height)
            self._dirty = (x1, y1, x2, y2) if x1 < x2 else (x1, 0, x1, 0)

    def _line(self, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
        if _machine.machine.painter:
            left, right = max(min(x1, x2), 0), min(max(x1, x2) + 1, self._width)
            top, bottom = min(y1, y2), max(y1, y2) + 1
            if left < right:  # the board stops clipping at the first axis that misses
                top, bottom = max(top, 0), min(bottom, self._height)
            self._touch(min(left, right), min(top, bottom), max(left, right), max(top, bottom))
            _machine.machine.painter.line(self, x1, y1, x2, y2, value)


def _absent(self: Bitmap) -> None:
    raise AttributeError("'Bitmap' object has no such attribute")


if not _MICROPYTHON:  # a board's Bitmap is a buffer, but has none of an array's methods
    for _name in dir(array):
        if _name[0] != "_":
            setattr(Bitmap, _name, property(_absent))

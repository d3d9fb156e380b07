"""displayio.Palette and ColorConverter."""

from __future__ import annotations

from . import _check, _machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CLEAR = 1 << 24  # added to a palette's colour that is transparent


class Palette:
    __slots__ = ("_changed", "_colors", "_padding", "_version", "dither")

    def __init__(self, color_count: int, *, dither: bool = False) -> None:
        self._colors = [0] * _check.in_range(color_count, 1, 32767, "color_count")
        # An entry takes 16 bytes on a board. This makes up what the fields here fall short by.
        self._padding = bytearray(max(0, color_count * 12 - 96))
        _machine.machine.allocate()
        _machine.machine.charge("Palette", 70000)
        self._changed = False
        self._version = 0
        self.dither = dither

    def __len__(self) -> int:
        return len(self._colors)

    def __getitem__(self, index: int) -> int:
        return self._colors[_check.index(index, len(self._colors), "Palette")] & 0xFFFFFF

    def __setitem__(self, index: int, value: Any) -> None:
        index = _check.index(index, len(self._colors), "Palette")
        _machine.machine.charge("Palette", 1500)
        if not isinstance(value, int):
            if isinstance(value, str):
                value = value.encode()
            if not isinstance(value, (tuple, list, bytes, bytearray)):
                raise TypeError("color buffer must be a buffer, tuple, list, or int")
            parts = bytes([_check.integer(part) for part in value])
            if len(parts) not in (3, 4):
                raise ValueError("color buffer must be 3 bytes (RGB) or 4 bytes (RGB + pad byte)")
            value = parts[0] << 16 | parts[1] << 8 | parts[2]
        if not 0 <= value <= 0xFFFFFF:
            raise TypeError("color must be between 0x000000 and 0xffffff")
        if value != self._colors[index] & 0xFFFFFF:
            self._store(index, self._colors[index] & CLEAR | value)

    def make_transparent(self, index: int) -> None:
        self._store(index, self._entry(index) | CLEAR)

    def make_opaque(self, index: int) -> None:
        self._store(index, self._entry(index) & ~CLEAR)

    def is_transparent(self, index: int) -> bool:
        return self._entry(index) >= CLEAR

    def _entry(self, index: int) -> int:
        return self._colors[_check.in_range(index, 0, len(self._colors) - 1, "palette_index")]

    def _store(self, index: int, entry: int) -> None:
        self._colors[index] = entry
        self._changed = True
        self._version += 1


class Colorspace:
    RGB888 = "RGB888"
    RGB565 = "RGB565"
    RGB565_SWAPPED = "RGB565_SWAPPED"
    RGB555 = "RGB555"
    RGB555_SWAPPED = "RGB555_SWAPPED"
    BGR565 = "BGR565"
    BGR565_SWAPPED = "BGR565_SWAPPED"
    BGR555 = "BGR555"
    BGR555_SWAPPED = "BGR555_SWAPPED"
    L8 = "L8"


class ColorConverter:
    __slots__ = ("_changed", "_clear", "_space", "_version", "dither")

    def __init__(self, *, input_colorspace: str = Colorspace.RGB888, dither: bool = False) -> None:
        if not (isinstance(input_colorspace, str) and hasattr(Colorspace, input_colorspace)):
            raise TypeError("input_colorspace must be of type Colorspace")
        self._space = input_colorspace
        self._clear = -1
        self._changed = False  # and so it stays: a change of converter redraws nothing
        self._version = 0
        self.dither = dither

    def convert(self, color: int) -> int:
        painter = _machine.machine.painter
        rgb: int = painter.to_rgb888(_check.integer(color), self._space) if painter else 0
        return rgb >> 8 & 0xF800 | rgb >> 5 & 0x07E0 | rgb >> 3 & 0x001F

    def make_transparent(self, color: int) -> None:
        _check.integer(color)
        if self._clear >= 0:
            raise RuntimeError("Only one color can be transparent at a time")
        self._clear = color
        self._version += 1

    def make_opaque(self, color: int) -> None:
        _check.integer(color)
        self._clear = -1
        self._version += 1

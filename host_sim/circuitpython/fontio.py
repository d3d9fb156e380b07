"""The built-in font's types."""

from __future__ import annotations

from collections import namedtuple

from . import _machine
from ._bitmap import Bitmap

__all__ = ["BuiltinFont", "Glyph"]

Glyph = namedtuple(
    "Glyph", ("bitmap", "tile_index", "width", "height", "dx", "dy", "shift_x", "shift_y")
)


class BuiltinFont:
    """95 glyphs of 6x12 in one row, from the space on."""

    __slots__ = ("_atlas", "_drawn")

    def __init__(self) -> None:
        self._atlas = Bitmap(95 * 6, 12, 2)
        self._drawn = False

    @property
    def bitmap(self) -> Bitmap:
        if not self._drawn:
            _machine.machine.terminal_glyphs(self._atlas)
            self._atlas._dirty = (0, 0, 0, 0)
            self._drawn = True
        return self._atlas

    def get_bounding_box(self) -> tuple[int, int]:
        return (6, 12)

    def get_glyph(self, codepoint: int) -> Glyph | None:
        if not 32 <= codepoint < 127:
            return None
        return Glyph(self.bitmap, codepoint - 32, 6, 12, 0, 0, 6, 0)

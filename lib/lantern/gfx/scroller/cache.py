"""8x8 pieces of ground and of sprites in the panel's own 16 bits, converted when first needed.

Only the latest are kept: whole sheets would take four times their memory, and eight if flipped.
"""

from __future__ import annotations

from array import array

from bitmaptools import blit
from displayio import Bitmap
from micropython import const

from lantern.gfx import stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.gfx.scroller.seen import Sprite, World
    from lantern.gfx.sprites import Sheet

FULL = const(1000)  # the `misses` that it counts as, when a piece that is held has to go
_CLEAR = const(0x2000)  # stands for transparent. It is the darkest green, which is drawn as black
_BLANK = array("H", [_CLEAR] * 64)


class _Slicer:
    """A board cannot call `slice`, and `[:]` allocates one each time."""

    def __getitem__(self, index: slice) -> slice:
        return index


ALL = _Slicer()[:]


class Cache:
    """It starts with the slots that the console lends, and can grow to `most`.

    A piece of the ground has twice its number as its key.
    """

    def __init__(self, world: World, most: int) -> None:
        self._sheets: dict[Sheet, tuple[list[int], int]] = {}  # the colours, and the first key
        known: list[list[int]] = []
        keys = tallest = 0
        for sheet in [world.sheet] + [sprite.sheet for sprite in world.sprites]:
            if sheet not in self._sheets:
                known.append(_colors(sheet))
                self._sheets[sheet] = known[known.index(known[-1])], keys  # equal ones are shared
                tiles = sheet.bitmap.width // sheet.width * sheet.bitmap.height // sheet.height
                keys += 2 * tiles * (sheet.width + 7 >> 3) * (sheet.height + 7 >> 3)
                tallest = max(tallest, sheet.height + 7 & ~7)
        # A piece of scratch for converting, and under it a strip of a sprite.
        self._bitmap = Bitmap(8, 8 + tallest, 65536)
        view = memoryview(self._bitmap)  # type: ignore[arg-type]
        self._parts: Any = [view[at : at + 64] for at in range(0, len(view), 64)]
        self.slot_of = bytearray(keys)
        self.keys = array("h", [-1] * most)
        self.holders = array("h", [0] * most)  # how many places of the ground show each
        self.wanted = bytearray(most)  # since the hand last passed
        self._hand = self.misses = 0
        self.slots: Any = [None] * most
        lent = memoryview(stage.spare).cast("H")
        self.size = len(lent) // 64
        for slot in range(self.size):
            self.slots[slot] = lent[slot * 64 : slot * 64 + 64]

    def grow(self) -> None:
        """Add the other slots, each by itself. After a MemoryError it has those that fitted."""
        while self.size < len(self.slots):
            self.slots[self.size] = array("H", _BLANK)
            self.size += 1

    def fetch(self, sheet: Sheet, look: int, left: int, top: int, key: int) -> int:
        """Convert the 8x8 pixels at left, top of a tile, which `key` names. Return their slot."""
        holders, wanted = self.holders, self.wanted
        slot, size = self._hand, self.size
        for _ in range(2 * size):
            slot = (slot + 1) % size
            if not holders[slot]:
                if not wanted[slot]:
                    break
                wanted[slot] = 0
        self.misses += FULL if holders[slot] else 1
        self._hand = self.slot_of[key] = slot
        self.keys[slot], wanted[slot] = key, 1
        pixels = self.slots[slot]
        source, colors = sheet.bitmap, self._sheets[sheet][0]
        start, mirror = (look >> 1) * sheet.width, (look & 1) * 7
        x, y = start % source.width, start // source.width * sheet.height + top
        if mirror:
            left = sheet.width - 8 - left
        cut = -left if left < 0 else 0
        blit(self._bitmap, source, cut, 0, x1=x + left + cut, y1=y, y2=min(y + 8, source.height))
        at = 0
        if colors[0] != _CLEAR:
            for index in self._parts[0]:
                pixels[at ^ mirror] = colors[index]
                at += 1
            return slot
        pixels[ALL] = _BLANK  # much of a sprite is clear, and one copy is quicker than the stores
        for index in self._parts[0]:
            if index:
                pixels[at ^ mirror] = colors[index]
            at += 1
        return slot

    def stamp(self, target: Bitmap, sprite: Sprite, x: int, y: int) -> None:
        """Draw the part of a sprite at x, y that crosses an 8-pixel column."""
        sheet, look = sprite.sheet, sprite.look
        width, height = sheet.width, sheet.height
        first, rows = self._sheets[sheet][1], height + 7 >> 3
        left = -x & ~7 if x < 0 else 0
        while left < width and -width < x < 8 - left:
            key = first + (look * (width + 7 >> 3) + (left >> 3)) * rows
            for row in range(rows):
                slot = self.slot_of[key + row]
                if self.keys[slot] != key + row:
                    slot = self.fetch(sheet, look, left, row * 8, key + row)
                self.wanted[slot] = 1
                self._parts[row + 1][ALL] = self.slots[slot]
            across = x + left
            # blit clips at the right and the bottom, but refuses negative coordinates.
            blit(
                target,
                self._bitmap,
                across if across > 0 else 0,
                y if y > 0 else 0,
                x1=0 if across > 0 else -across,
                y1=8 if y > 0 else 8 - y,
                x2=8 if width - left > 8 else width - left,
                y2=8 + height,
                skip_source_index=_CLEAR,
            )
            left += 8


def _colors(sheet: Sheet) -> list[int]:
    palette, colors = sheet.palette, [_CLEAR] * 16
    for index in range(len(palette)):
        if not palette.is_transparent(index):
            color = palette[index] or 0
            color = color >> 8 & 0xF800 | color >> 5 & 0x7E0 | color >> 3 & 0x1F
            color = color >> 8 | (color & 255) << 8  # the panel takes the high byte first
            colors[index] = 0 if color == _CLEAR else color
    return colors

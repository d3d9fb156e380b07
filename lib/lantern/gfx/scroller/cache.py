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

SLOTS = const(64)
_FEWEST = const(48)
_CLEAR = const(0x2000)  # stands for transparent. It is the darkest green, which is drawn as black
_BLANK = array("H", [_CLEAR] * 64)


class _Slicer:
    """A board cannot call `slice`, and `[:]` allocates one each time."""

    def __getitem__(self, index: slice) -> slice:
        return index


ALL = _Slicer()[:]


class Cache:
    def __init__(self, world: World) -> None:
        # For each sheet: 16 colours, and its first key.
        self._sheets: dict[Sheet, list[int]] = {}
        keys = tallest = 0
        for sheet in [world.sheet] + [sprite.sheet for sprite in world.sprites]:
            if sheet not in self._sheets:
                self._sheets[sheet] = _colors(sheet, keys)
                tiles = sheet.bitmap.width // sheet.width * sheet.bitmap.height // sheet.height
                keys += 2 * tiles * (sheet.width + 7 >> 3) * (sheet.height + 7 >> 3)
                tallest = max(tallest, sheet.height + 7 & ~7)
        # A piece of scratch for converting, and under it a strip of a sprite.
        self._bitmap = Bitmap(8, 8 + tallest, 65536)
        view = memoryview(self._bitmap)  # type: ignore[arg-type]
        self._parts: Any = [view[at : at + 64] for at in range(0, len(view), 64)]
        self._slot_of = bytearray(keys)
        self._keys = [-1] * SLOTS
        self._used = [0] * _FEWEST + [0x4000001] * (SLOTS - _FEWEST)  # none yet, so never free
        self._clock = 1
        self.misses = 0
        # A short cut to the ground's pieces. The last stands for one that is not known yet.
        bitmap = world.sheet.bitmap
        self.ground: Any = [None] * (bitmap.width * bitmap.height // 64 + 1)
        # Last, and each by itself, as these fit the gaps that nothing else can use.
        lent = memoryview(stage.spare).cast("H")
        self._slots: Any = [None] * SLOTS
        for slot in range(_FEWEST):
            end = slot * 64 + 64
            self._slots[slot] = lent[end - 64 : end] if end <= len(lent) else array("H", _BLANK)

    def grow(self) -> None:
        """Add the slots that it can do without. After a MemoryError it has those that fitted."""
        for slot in range(_FEWEST, SLOTS):
            self._slots[slot] = array("H", _BLANK)
            self._used[slot] = 0

    def empty(self) -> None:
        """Free the pieces, even if a stale word on the stack keeps this object alive."""
        self._slots.clear()
        self.ground.clear()

    def age(self) -> None:
        """Close a few short cuts each frame. Those of pieces still in view will open again."""
        self._clock = clock = self._clock + 1 & 0x3FFFFFF
        ground = self.ground
        count = len(ground)
        for step in range(clock * 10, clock * 10 + 10):
            if ground[step % count]:
                ground[step % count] = None
                self._used[self._slot_of[step % count * 2]] = clock

    def piece(self, sheet: Sheet, number: int) -> array[int]:
        """Return a piece of the ground, and keep it for as long as its short cut is open."""
        pixels = self.get(sheet, number * 2, 0, 0, number * 2)
        if number < 255:  # in a full sheet, that also stands for a piece that is not known yet
            self.ground[number] = pixels
            self._used[self._slot_of[number * 2]] = 0x4000000
        return pixels

    def get(self, sheet: Sheet, look: int, left: int, top: int, key: int) -> array[int]:
        """Return the 8x8 pixels at left, top of a tile, which `key` names."""
        slot = self._slot_of[key]
        if self._keys[slot] != key:
            self._slot_of[key] = slot = self._used.index(min(self._used))
            if self._keys[slot] >> 1 < len(self.ground):
                self.ground[self._keys[slot] >> 1] = None
            self._keys[slot] = key
            self.misses += 1
            self._convert(sheet, look, left, top, self._slots[slot])
        self._used[slot] = self._clock
        pixels: array[int] = self._slots[slot]
        return pixels

    def _convert(self, sheet: Sheet, look: int, left: int, top: int, pixels: array[int]) -> None:
        source, colors = sheet.bitmap, self._sheets[sheet]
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
            return
        pixels[ALL] = _BLANK  # much of a sprite is clear, and one copy is quicker than the stores
        for index in self._parts[0]:
            if index:
                pixels[at ^ mirror] = colors[index]
            at += 1

    def stamp(self, target: Bitmap, sprite: Sprite, x: int, y: int) -> None:
        """Draw the part of a sprite at x, y that crosses an 8-pixel column."""
        sheet, look = sprite.sheet, sprite.look
        width, height = sheet.width, sheet.height
        colors, rows = self._sheets[sheet], height + 7 >> 3
        left = -x & ~7 if x < 0 else 0
        while left < width and x + left < 8:
            key = colors[16] + (look * (width + 7 >> 3) + (left >> 3)) * rows
            for row in range(rows):
                slot = self._slot_of[key + row]
                if self._keys[slot] == key + row:  # as `get` would, without the call
                    self._used[slot] = self._clock
                    pixels = self._slots[slot]
                else:
                    pixels = self.get(sheet, look, left, row * 8, key + row)
                self._parts[row + 1][ALL] = pixels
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


def _colors(sheet: Sheet, key: int) -> list[int]:
    palette, colors = sheet.palette, [_CLEAR] * 16 + [key]
    for index in range(len(palette)):
        if not palette.is_transparent(index):
            color = palette[index] or 0
            color = color >> 8 & 0xF800 | color >> 5 & 0x7E0 | color >> 3 & 0x1F
            color = color >> 8 | (color & 255) << 8  # the panel takes the high byte first
            colors[index] = 0 if color == _CLEAR else color
    return colors

"""Draw a World straight to the panel, an 8-pixel column at a time. docs/world.md explains how.

Every transition stops it, frees most of its memory and hands the view back to displayio. It starts
again at the end of one that leaves the World in sight with no pop-up.
"""

from __future__ import annotations

import gc
from struct import pack_into

from displayio import Bitmap, Group
from micropython import const

from lantern.gfx import stage
from lantern.gfx.scroller.cache import ALL, SLOTS
from lantern.gfx.scroller.ring import Ring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.gfx.scroller.seen import World

_COLUMNS = const(0x2A)
_ROWS = const(0x2B)
_WRITE = const(0x2C)
_BUFFERS = const(12900)  # bytes
_RESERVE = const(2048)  # for what the rules allocate before the view declares a transition
_THRASHING = const(36)  # a fading sum of misses: about five in frame after frame
# The two edge columns are sent too wide, each just before the neighbour that covers the excess.
_ORDER = b"\0\1\2\3\4\5\6\7\10\11\12\13\14\15\16\17\20\21\22\24\23"


class Scroller:
    def __init__(self, world: World, screen: Group) -> None:
        self.world = world
        self.screen = screen
        self.behind = self._starved = False
        # A bit for each column that must be sent, and the first and last bands of 8 rows.
        self._dirty = self._first = self._last = 0
        self.ring: Any = None
        self._buffers: Any = None

    def follow(self, x: int, y: int) -> bool:
        """Centre the camera, or return False to leave it to the paging one."""
        world = self.world
        x = min(max(x - 80, 0), world.end_x)
        y = min(max(y - (world.height >> 1), 0), world.end_y)
        moved = x != world.x or y != world.y
        if not (self.ring and -32 <= x - world.x <= 32 and -32 <= y - world.y <= 32):
            if stage.root[0] is not self.screen:
                return False
            if stage.scroller is not self:
                stage.transition()
                stage.scroller = self
            if stage.popups or self._starved:
                return False
            stage.transition()
            world.stale = world.stale or moved
        world.x, world.y = x, y
        if moved and self.ring:
            self.ring.slide()
            self._cover_all()
        return True

    def cover(self, x: int, y: int, width: int, height: int) -> None:
        """Note that a rectangle of the map must be sent."""
        world = self.world
        x -= world.x
        y -= world.y
        if self._dirty >= 0 and -width < x < 160 and -height < y < world.height:
            first = y >> 3 if y > 0 else 0
            last = (y + height if y + height < world.height else world.height) - 1 >> 3
            if first < self._first or not self._dirty:
                self._first = first
            if last > self._last or not self._dirty:
                self._last = last
            self._dirty |= _columns(x + (world.x & 7), width)

    def touch(self, column: int, row: int) -> None:
        """Note that a cell must be sent, if its pieces have changed."""
        if self.ring.touch(column, row):
            self.cover(column * 16, row * 16, 16, 16)

    def _cover_all(self) -> None:
        self._dirty, self._first = -1, 0
        self._last = (self.world.height >> 3) - 1

    def stop(self) -> None:
        if self.ring:
            self.ring.cache.empty()
            self._buffers.clear()  # as there, a stale word may point to it
            self.world.scrolling = self.ring = self._buffers = None
            self.behind = True

    def send(self) -> None:
        """The console calls this just before each refresh."""
        if stage.in_transition:
            if self.behind or self.world.stale:
                self.world.lay_out()
            if not stage.popups:
                try:
                    self._start()
                except MemoryError:
                    self.stop()
                self._starved = not self.ring
            self.behind = False
        if self.ring and self._dirty:
            self._draw()
            # With more in view than the cache holds, every frame would be slow: page instead.
            cache = self.ring.cache
            if cache.misses > (SLOTS if stage.in_transition else _THRASHING):
                self.world.lay_out()
                self._starved, self.behind = True, False
            cache.misses = 0 if stage.in_transition else cache.misses * 7 >> 3

    def _start(self) -> None:
        world = self.world
        size = world.height * 8
        gc.collect()
        if gc.mem_free() < _BUFFERS + _RESERVE:  # type: ignore[attr-defined]
            return
        # A spare row, then a piece more than the view's height. Slicing allocates, so every part
        # of it that a frame needs is cut now.
        bitmap = world.column = world.column or Bitmap(8, world.height + 9, 65536)
        reserve = bytearray(_RESERVE // 4)  # held meanwhile, so that some is left in one piece
        view = memoryview(bitmap)  # type: ignore[arg-type]
        buffers = [
            bitmap,
            [view[at : at + 64] for at in range(8, size + 72, 64)],  # a slot for each piece
            [view[at : at + size + 64] for at in range(8)],  # shifted by 0 to 7 pixels
            [view[at : at + size] for at in range(0, 72, 8)],  # lowered by 0 to 8 rows
            [view[:end] for end in range(64, size, 64)] + [None],  # heads, for part of it
            list(world.sprites),  # room for those that are shown
            [0] * len(world.sprites),  # and for the columns that each crosses
            bytearray(4),
        ]
        self.ring = Ring(world)
        self._buffers = buffers
        try:
            self.ring.cache.grow()
        except MemoryError:
            pass
        del reserve
        world.scrolling = self
        self._cover_all()  # converts all that is in view, now

    def _draw(self) -> None:
        # One long function with all in locals, as it is most of a frame's time.
        world, ring = self.world, self.ring
        bitmap, slots, shifted, lowered, heads, shown, masks, address = self._buffers
        bus: Any = stage.display.bus
        offsets: Any = stage.scroll_offsets
        pieces, cache = ring.pieces, ring.cache
        ground, whole = cache.ground, ALL
        shift, drop = world.x & 7, world.y & 7
        bands, dirty = self._last - self._first, self._dirty
        self._dirty = 0
        left, top = world.x - shift, world.y + self._first * 8
        count = crossed = 0
        for sprite in world.sprites:
            if sprite.look >= 0 and -sprite.sheet.height < sprite.y - top < bands * 8 + 8:
                columns = _columns(sprite.x - left, sprite.sheet.width)
                if columns:
                    crossed |= columns
                    shown[count], masks[count] = sprite, columns
                    count += 1
        y = offsets[1] + stage.root.y + world.top + self._first * 8
        pack_into(">HH", address, 0, y, y + bands * 8 + 7)
        bus.send(_ROWS, address)
        if shift:  # an edge column needs its neighbour
            dirty |= (dirty & 1) << 1 | dirty >> 20 << 19
        else:
            dirty &= 0xFFFFF  # 20 columns fill the view
        edge, stride = offsets[0] + stage.root.x, ring.stride
        first, row = left >> 3, (top >> 3) % (stride >> 1)
        head = heads[bands]
        for column in _ORDER:
            if dirty >> column & 1:
                at = (first + column) % 24 * stride + row
                # Each piece has a view of its own: assigning to part of a buffer copies the rest.
                for slot in slots:
                    slot[whole] = ground[pieces[at]] or ring.get(at)
                    at += 1
                if crossed >> column & 1:
                    for index in range(count):
                        if masks[index] >> column & 1:
                            sprite = shown[index]
                            x = sprite.x - left - column * 8
                            cache.stamp(bitmap, sprite, x, sprite.y - top + drop + 1)
                x, data = column * 8 - shift, lowered[drop + 1]
                if not 0 <= x <= 152:
                    # Moved on by a few pixels, each row ends with the start of the next. That
                    # is the excess. At the right edge it comes first, so begin a row earlier.
                    shifted[0][whole] = shifted[shift]
                    x, data = (0 if x < 0 else 152), (data if x < 0 else lowered[drop])
                if head:
                    lowered[0][whole] = data
                    data = head
                pack_into(">HH", address, 0, edge + x, edge + x + 7)
                bus.send(_COLUMNS, address)
                bus.send(_WRITE, data)
        cache.age()


def _columns(x: int, width: int) -> int:
    """Return a bit for each of the 21 columns that some pixels cross."""
    if not -width < x < 168:
        return 0
    return (1 << (x + width + 7 >> 3 if x + width < 168 else 21)) - (1 << (x >> 3 if x > 0 else 0))

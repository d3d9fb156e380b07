"""Draw a World straight to the panel, an 8-pixel column at a time. docs/world.md explains how.

Every transition stops it, frees most of its memory and hands the view back to displayio. It starts
again at the end of one that leaves the World in sight with no pop-up.
"""

from __future__ import annotations

import gc
from struct import pack_into

from micropython import const

from lantern.core import unload
from lantern.gfx import stage
from lantern.gfx.scroller.cache import FULL, Cache
from lantern.gfx.scroller.ring import Ring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.gfx.scroller.seen import World

_COLUMNS = const(0x2A)
_ROWS = const(0x2B)
_WRITE = const(0x2C)
_FEWEST = const(48)  # pieces in the cache
_ENOUGH = const(72)  # for a busy view. It takes more only while 8 KB stay free
_MOST = const(96)
_BUFFERS = const(8500)  # bytes, with the fewest
_PIECE = const(144)  # bytes, for each one more
_LEFT_FREE = const(9000)  # those 8 KB, and some to spare
_PLENTY = const(22000)  # free, for all of them and to spare
_RESERVE = const(2048)  # for what the rules allocate before the view declares a transition
_THRASHING = const(160)  # a fading sum of misses: twenty in frame after frame, or 15 ms
# The two edge columns are sent too wide, each just before the neighbour that covers the excess.
_ORDER = b"\0\1\2\3\4\5\6\7\10\11\12\13\14\15\16\17\20\21\22\24\23"


class Scroller:
    def __init__(self, world: World) -> None:
        self.world = world
        self._starved = False
        self._dirty = 0  # a bit for each column that must be sent
        self.ring: Any = None
        self.cache: Any = None
        self._buffers: Any = None

    def follow(self, x: int, y: int) -> bool:
        """Centre the camera, or return False to leave it to the paging one."""
        world = self.world
        x = min(max(x - 80, 0), world.end_x)
        y = min(max(y - (world.height >> 1), 0), world.end_y)
        moved = x != world.x or y != world.y
        is_near = -32 <= x - world.x <= 32 and -32 <= y - world.y <= 32
        if not (self.ring and is_near):
            if self._starved:
                return False
            stage.transition()
            if is_near and not (world.stale or world.behind):
                return True  # it starts where displayio is, which then has nothing to redraw
            world.stale = world.stale or moved
        world.x, world.y = x, y
        if moved:
            self._dirty = -1
        return True

    def cover(self, x: int, y: int, width: int, height: int) -> None:
        """Note that a rectangle of the map must be sent."""
        world = self.world
        if self._dirty >= 0 and -height < y - world.y < world.height:
            self._dirty |= _columns(x - (world.x & ~7), width)

    def stop(self) -> None:
        if self.cache:
            # Emptied as well as dropped, as a stale word on the stack may point to them.
            self.cache.slots.clear()
            if self.ring:
                self.ring.columns.clear()
            self.world.scrolling = self.ring = self.cache = self._buffers = None
            self.world.behind = True

    def send(self) -> None:
        """The console calls this just before each refresh."""
        world = self.world
        if stage.in_transition:
            if world.behind or world.stale:
                stage.redraw()
            if not stage.popups:
                try:
                    self._start()
                except MemoryError:
                    self.stop()
                self._starved = not self.ring
            if world.behind or world.stale:
                world.lay_out(self.ring)
        if self.ring:
            cache, ring = self.cache, self.ring
            before = cache.misses
            ring.slide()
            if self._dirty and cache.misses < FULL:
                self._draw()
            for _ in range(2):  # work ahead, unless this frame has had enough to convert
                if cache.misses - before < 2:
                    ring.fill(1, 1)
            # With more in view than the cache holds, every frame would be slow: page instead.
            if cache.misses > (_MOST if stage.in_transition else _THRASHING):
                world.lay_out()
                self._starved = True
            cache.misses = 0 if stage.in_transition else cache.misses * 7 >> 3

    def _start(self) -> None:
        world, stage.has_scrolled = self.world, True
        gc.collect()
        free = gc.mem_free()  # type: ignore[attr-defined]
        if free < _PLENTY:
            unload("lantern.gfx.bmp")
        if free < _BUFFERS + _RESERVE:
            return
        reserve = bytearray(_RESERVE // 4), bytearray(_RESERVE // 4)  # small gaps are the rest
        spare = (free - _BUFFERS - _LEFT_FREE) // _PIECE
        view = memoryview(world.column)  # type: ignore[arg-type]
        self.cache = cache = Cache(world, max(_ENOUGH, min(_MOST, _FEWEST + spare)))
        ring = Ring(world, cache)
        self._buffers = (
            view,
            view[64 : 64 + world.height * 8],
            "128s" * len(ring.columns[0]),
            list(world.sprites),  # room for those that are shown
            [0] * len(world.sprites),  # and for the columns that each crosses
            bytearray(4),
        )
        try:
            cache.grow()
        except MemoryError:
            if cache.size < _FEWEST:
                raise
        del reserve
        ring.start()
        self.ring, world.scrolling = ring, self
        self._dirty = -1

    def _draw(self) -> None:
        # One long function with all in locals, as it is most of a frame's time.
        world, columns = self.world, self.ring.columns
        view, data, layout, shown, masks, address = self._buffers
        bus: Any = stage.display.bus
        offsets: Any = stage.scroll_offsets
        left, top = world.x, world.y
        shift, dirty = left & 7, self._dirty
        self._dirty = count = crossed = 0
        for sprite in world.sprites:
            if sprite.look >= 0 and -sprite.sheet.height < sprite.y - top < world.height:
                mask = _columns(sprite.x - left + shift, sprite.sheet.width)
                if mask:
                    crossed |= mask
                    shown[count], masks[count] = sprite, mask
                    count += 1
        y = offsets[1] + stage.root.y + world.top
        pack_into(">HH", address, 0, y, y + world.height - 1)
        bus.send(_ROWS, address)
        if shift:  # an edge column needs its neighbour
            dirty |= (dirty & 1) << 1 | dirty >> 20 << 19
        else:
            dirty &= 0xFFFFF  # 20 columns fill the view
        edge, start = offsets[0] + stage.root.x, 128 - (top & 7) * 16
        for column in _ORDER:
            if dirty >> column & 1:
                x, at = column * 8 - shift, start
                if not 0 <= x <= 152:  # moved by a few pixels, each row spills into the next
                    at += 2 * (x if x < 0 else x - 152)
                    x = 0 if x < 0 else 152
                pack_into(layout, view, at, *columns[((left >> 3) + column) % 24])
                if crossed >> column & 1:
                    for index in range(count):
                        if masks[index] >> column & 1:
                            sprite = shown[index]
                            y = sprite.y - top + 8
                            self.cache.stamp(world.column, sprite, sprite.x - left - x, y)
                pack_into(">HH", address, 0, edge + x, edge + x + 7)
                bus.send(_COLUMNS, address)
                bus.send(_WRITE, data)


def _columns(x: int, width: int) -> int:
    """Return a bit for each of the 21 columns that some pixels cross."""
    if not -width < x < 168:
        return 0
    return (1 << (x + width + 7 >> 3 if x + width < 168 else 21)) - (1 << (x >> 3 if x > 0 else 0))

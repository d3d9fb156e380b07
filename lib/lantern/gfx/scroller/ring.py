"""The ground in and around a scrolling view, as columns of pieces that are ready to be sent."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from lantern.gfx.scroller.cache import Cache
    from lantern.gfx.scroller.seen import World


class Ring:
    """12 cells across, which wrap round both ways. They reach 8 pixels or more past the view.

    `columns[x % 24]` holds the pieces of the map's column x, from the view's top to its bottom.
    """

    def __init__(self, world: World, cache: Cache) -> None:
        self._world, self._cache = world, cache
        self._rows = world.height + 46 >> 4
        self.x, self.y = world.x, world.y  # the camera's, at the last `slide`
        self._margin = self._rows * 16 - world.height - 16 >> 1
        self._left, self._top = world.x - 8 >> 4, world.y - self._margin >> 4
        # The column and the row of cells that came in last, and the next cell of each to fill.
        self._column = self._row = 0
        self._down = self._across = 0x7FFF
        self._numbers = bytearray(48 * self._rows)
        slot = cache.fetch(world.sheet, 0, 0, 0, 0)
        cache.holders[slot] = len(self._numbers)
        self.columns = [[cache.slots[slot]] * (world.height // 8 + 1) for _ in range(24)]

    def start(self) -> None:
        """Ask for every cell."""
        for cell in range(12 * self._rows):
            self.touch(self._left + cell % 12, self._top + cell // 12)

    def copy_to(self, grid: TileGrid) -> None:
        """Give displayio the same view, which is quicker than asking the game again."""
        numbers, left = self._numbers, self.x >> 3
        for row in range(grid.height):
            first = ((self.y >> 3) + row) % (2 * self._rows) * 24
            for column in range(21):
                grid[row * 21 + column] = numbers[first + (left + column) % 24]

    def slide(self) -> None:
        """Catch up with the camera."""
        world = self._world
        x, y = world.x, world.y
        left, top = x - 8 >> 4, y - self._margin >> 4
        for first in range(self.y >> 3, y >> 3):
            self._turn(0, 99, first + world.height // 8 + 1)
        for first in range(self.y >> 3, y >> 3, -1):
            self._turn(-1, 0, first - 1)
        self.x, self.y = x, y
        while self._left != left:
            back = left < self._left
            self._left += -1 if back else 1
            self.fill(99, 0)
            self._column, self._down = self._left + (0 if back else 11), self._top
        while self._top != top:
            back = top < self._top
            self._top += -1 if back else 1
            self.fill(0, 99)
            self._row, self._across = self._top + (0 if back else self._rows - 1), self._left
        if -16 < self._column * 16 - x < 160:
            self.fill(99, 0)
        if -16 < self._row * 16 - y < world.height:
            self.fill(0, 99)

    def _turn(self, old: int, new: int, row: int) -> None:
        """Take the `old` end off each column, and put a `row` of the map at its `new` one."""
        slots, slot_of = self._cache.slots, self._cache.slot_of
        at = row % (2 * self._rows) * 24
        for pieces in self.columns:
            pieces.pop(old)
            pieces.insert(new, slots[slot_of[self._numbers[at] * 2]])
            at += 1

    def fill(self, down: int, across: int) -> None:
        """Ask for up to so many cells of the newest column and row. All at once would be slow."""
        while down and self._down < self._top + self._rows:
            self.touch(self._column, self._down)
            self._down += 1
            down -= 1
        while across and self._across < self._left + 12:
            self.touch(self._across, self._row)
            self._across += 1
            across -= 1

    def touch(self, column: int, row: int) -> bool:
        """Ask the game for a cell, if it is in the ring. Return whether it changed."""
        world, numbers = self._world, self._numbers
        if not (0 <= column - self._left < 12 and 0 <= row - self._top < self._rows):
            return False
        inside = 0 <= column < world.columns and 0 <= row < world.rows
        four = world.pieces(column, row) if inside else b"\0\0\0\0"
        first, changed = row % self._rows * 48 + column % 12 * 2, False
        cache = self._cache
        holders, slot_of = cache.holders, cache.slot_of
        for corner in range(4):
            at = first + b"\0\1\30\31"[corner]
            if numbers[at] != four[corner]:
                holders[slot_of[numbers[at] * 2]] -= 1
                key = four[corner] * 2
                slot = slot_of[key]
                if cache.keys[slot] != key:
                    slot = cache.fetch(world.sheet, key, 0, 0, key)
                holders[slot] += 1
                numbers[at], changed = four[corner], True
                place = (at // 24 - (self.y >> 3)) % (2 * self._rows)
                if place <= world.height >> 3:
                    self.columns[at % 24][place] = cache.slots[slot]
        return changed

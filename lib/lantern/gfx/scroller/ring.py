"""The pieces of the cells in and around a scrolling view, so that a game is asked for each once."""

from __future__ import annotations

from lantern.gfx.scroller.cache import Cache

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from collections.abc import Sequence

    from lantern.gfx.scroller.seen import World


class Ring:
    """24 columns of pieces, which wrap round and reach at least 8 pixels beyond the view.

    Each column is stored twice over, so that it can be read from any row without wrapping.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._rows = world.height + 46 >> 4  # in cells, as are the corner's coordinates
        self._left = world.x - 8 >> 4
        self._top = world.y - 8 >> 4
        count = world.sheet.bitmap.width * world.sheet.bitmap.height // 64
        self._unknown = bytes([min(count, 255)]) * 4
        self.stride = self._rows * 4
        self.pieces = bytearray(self._unknown * (6 * self.stride))
        self._next = self._step = self._count = 0  # the cells that were last forgotten
        self.cache = Cache(world)

    def slide(self) -> None:
        """Catch up with the camera, forgetting the cells that it has left behind."""
        left, top = self._world.x - 8 >> 4, self._world.y - 8 >> 4
        while self._left != left:
            back = left < self._left
            self._forget((self._left - back) % 12 * 2 * self.stride, 2, self._rows)
            self._left += -1 if back else 1
        while self._top != top:
            back = top < self._top
            self._forget((self._top - back) % self._rows * 2, 2 * self.stride, 12)
            self._top += -1 if back else 1
        # Ask for a few new cells before they show: a whole edge at once would be a slow frame.
        for _ in range(min(3, self._count)):
            self._count -= 1
            self._learn(self._next + self._count * self._step)

    def get(self, at: int) -> array[int]:
        """Return the pixels for a place in the ring, whatever is still to be done for that."""
        self._learn(at)
        return self.cache.piece(self._world.sheet, self.pieces[at])

    def touch(self, column: int, row: int) -> bool:
        """Ask the game for a cell, if it is in the ring. Return whether it changed."""
        world = self._world
        if not (0 <= column - self._left < 12 and 0 <= row - self._top < self._rows):
            return False
        inside = 0 <= column < world.columns and 0 <= row < world.rows
        at = column % 12 * 2 * self.stride + row % self._rows * 2
        return self._store(at, world.pieces(column, row) if inside else b"\0\0\0\0")

    def _learn(self, at: int) -> None:
        if self.pieces[at] == self._unknown[0]:
            column, row = at // self.stride >> 1, at % self.stride >> 1
            left, top = self._left, self._top
            self.touch(left + (column - left) % 12, top + (row - top) % self._rows)

    def _forget(self, at: int, step: int, count: int) -> None:
        self._next, self._step = at, step
        self._count = count
        for cell in range(count):
            self._store(at + cell * step, self._unknown)

    def _store(self, at: int, four: Sequence[int]) -> bool:
        pieces, half = self.pieces, self.stride >> 1
        right = at + self.stride
        a, b, c, d = four
        changed = pieces[at] != a or pieces[right] != b or pieces[at + 1] != c
        changed = changed or pieces[right + 1] != d
        pieces[at] = pieces[at + half] = a
        pieces[right] = pieces[right + half] = b
        pieces[at + 1] = pieces[at + half + 1] = c
        pieces[right + 1] = pieces[right + half + 1] = d
        return changed

"""A map of 16x16-pixel cells, and walking on it."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Walker(Protocol):
        x: int
        y: int


class TileMap:
    """`columns` by `rows` of `cells`, row by row. A cell holds its kind.

    A kind cannot be walked on if `blocks[kind]` is not 0.
    """

    def __init__(
        self, columns: int, rows: int, blocks: bytes | bytearray, cells: bytearray | None = None
    ) -> None:
        self.columns = columns
        self.rows = rows
        self.blocks = blocks
        self.cells = cells or bytearray(columns * rows)

    def get(self, column: int, row: int) -> int:
        """Return the kind of the cell at `column`, `row`. Off the map it is 0."""
        if 0 <= column < self.columns and 0 <= row < self.rows:
            return self.cells[row * self.columns + column]
        return 0

    def fits(self, x: int, y: int, reach: int = 4) -> bool:
        """Return whether a box fits that has a `reach` of 1 to 8 pixels each way from `x`, `y`."""
        columns, cells = self.columns, self.cells
        blocks = self.blocks
        left, right = x - reach >> 4, x + reach - 1 >> 4
        top, bottom = (y - reach >> 4) * columns, (y + reach - 1 >> 4) * columns
        if left < 0 or top < 0 or right >= columns or bottom >= self.rows * columns:
            return False
        return not (
            blocks[cells[top + left]]
            or blocks[cells[top + right]]
            or blocks[cells[bottom + left]]
            or blocks[cells[bottom + right]]
        )

    def move(self, body: Walker, dx: int, dy: int, reach: int = 4) -> bool:
        """Move a `body` by `dx`, `dy`, up to 8 pixels, and return whether it moved.

        Its `x` and `y` are the centre of a box of that `reach`. It stops against what blocks, and
        slides round a corner that it only clips.
        """
        x, y = body.x, body.y
        if self.fits(x + dx, y + dy, reach):
            body.x, body.y = x + dx, y + dy
        elif dx and dy:
            self._approach(body, dx, 0, reach)
            self._approach(body, 0, dy, reach)
        elif not self._approach(body, dx, dy, reach):
            self._slide(body, dx, dy, reach)
        return body.x != x or body.y != y

    def _approach(self, body: Walker, dx: int, dy: int, reach: int) -> bool:
        while dx or dy:
            if self.fits(body.x + dx, body.y + dy, reach):
                body.x += dx
                body.y += dy
                return True
            dx -= (dx > 0) - (dx < 0)
            dy -= (dy > 0) - (dy < 0)
        return False

    def _slide(self, body: Walker, dx: int, dy: int, reach: int) -> None:
        # The box lies across two lanes of cells at most. Edge into the one whose way is open.
        for side in (-1, 1):
            across = body.y if dx else body.x
            lane = ((across - reach if side < 0 else across + reach - 1) & ~15) + 8
            if self.fits(body.x + dx if dx else lane, lane if dx else body.y + dy, reach):
                self._approach(body, 0 if dx else side, side if dx else 0, reach)
                return

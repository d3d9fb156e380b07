"""Shape an island from its seed: the coast, the grounds and the ponds."""

from __future__ import annotations

from lantern.core.rng import Random

from .land import (
    BEACH,
    COLUMNS,
    FOREST,
    MEADOW,
    POND,
    ROCKS,
    ROWS,
    SEA,
)
from .run import Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_WOODED = (0, 7, -9)  # by island: how far its rocks give way to forest
_PONDS = (4, 4, 2)


def shape(run: Run, rng: Random) -> Iterator[int]:
    """Fill in the land by the dice `rng`. Yield the percent done. The den is where a run starts."""
    cells = run.land.cells
    coast = bytes([rng.bits() & 63 for _ in range(80)])
    cover = bytes([rng.bits() & 63 for _ in range(80)])
    # One pond to each quarter of the island, and the start beside one of them.
    corners = (13 * COLUMNS + 15, 13 * COLUMNS + 29, 23 * COLUMNS + 15, 23 * COLUMNS + 29)
    run.land.ponds = ponds = [corner + rng.below(4) * COLUMNS + rng.below(5) for corner in corners]
    start = ponds[rng.below(4)] - 4
    while len(ponds) > _PONDS[run.island]:
        ponds.remove([pond for pond in ponds if pond != start + 4][0])  # noqa: RUF015
    for row in range(ROWS):
        for column in range(COLUMNS):
            cells[row * COLUMNS + column] = _ground(column, row, coast, cover, _WOODED[run.island])
        yield row * 3 // 2
    for pond in ponds:
        paint(cells, pond - 2, 120, MEADOW)
        paint(cells, pond, 19 + 8 * rng.below(2), POND)
        yield 62
    run.hero.den = start


def _ground(column: int, row: int, coast: bytes, cover: bytes, wooded: int) -> int:
    across, down = column * 2 - 47, (row * 2 - 39) * 6 // 5
    height = 100 - (across * across + down * down) // 20 + _noise(coast, column, row) // 2
    if height < 34:
        return SEA
    if height < 60:
        return BEACH
    # The north is rockier and the south more wooded, so that every island has both.
    growth = _noise(cover, column, row) + (row - 20) * 3 // 4 + wooded
    return MEADOW if height < 64 or 19 < growth < 38 else FOREST if growth > 19 else ROCKS


def _noise(grid: bytes, column: int, row: int) -> int:
    """Blend the random numbers at the corners of a square of six cells."""
    at = row // 6 * 9 + column // 6
    across, down = column % 6, row % 6
    upper = grid[at] * (6 - across) + grid[at + 1] * across
    lower = grid[at + 9] * (6 - across) + grid[at + 10] * across
    return (upper * (6 - down) + lower * down) // 36


def paint(cells: bytearray, centre: int, size: int, kind: int) -> None:
    """Paint an oval of that `size` and `kind` on `cells`, round a `centre` and inland only."""
    for down in range(-4, 5):
        for across in range(-5, 6):
            cell = centre + down * COLUMNS + across
            reach = (2 * across - 1) * (2 * across - 1) + 2 * (2 * down - 1) * (2 * down - 1)
            if reach <= size and cells[cell] not in (SEA, BEACH, POND):
                cells[cell] = kind

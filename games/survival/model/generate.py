"""Grow an island from its seed.

Nothing that blocks the way touches another such thing or the sea, even at a corner. So no
part of the main island is ever walled off.
"""

from __future__ import annotations

from lantern.core.rng import Random

from .land import (
    BEACH,
    BLOCKS,
    CELLS,
    COLUMNS,
    FOREST,
    GROUND,
    MEADOW,
    PLANTS,
    POND,
    ROCKS,
    ROWS,
    SEA,
)
from .run import Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_PINE, _BOULDER = 6, 7
_PALM, _TREE, _BRAMBLE, _SHRUB, _TOADSTOOLS, _GLOWCAPS, _BRANCH = range(PLANTS, 22, 2)
_PEBBLES, _STONES, _CREEPER = 22, 24, 26
# By ground: each kind of cell that stands on it, and on how many cells in 256.
_SCATTER = {
    BEACH: ((_PALM, 22), (_PEBBLES, 14)),
    FOREST: ((_PINE, 110), (_TOADSTOOLS, 12), (_GLOWCAPS, 6), (_CREEPER, 14)),
    ROCKS: ((_BOULDER, 50), (_SHRUB, 16), (_STONES, 28)),
    POND: (),
    MEADOW: ((_TREE, 6), (_BRAMBLE, 9), (_BRANCH, 12)),
}
# The first minutes need these: each one's offset from the start, and its kind.
_STARTERS = ((-2, _BRAMBLE), (2 * COLUMNS - 1, _BRAMBLE), (-COLUMNS - 3, _BRANCH))
# However the dice fall, there are stones among rocks in the north, and a creeper in a wood.
_CACHES = ((9 * COLUMNS + 24, _STONES), (30 * COLUMNS + 24, _CREEPER))
_AROUND = (-49, -48, -47, -1, 1, 47, 48, 49)


def grow(run: Run) -> Iterator[int]:
    """Fill in the land, give a new run's creatures their places, and yield the percent done."""
    cells = run.land.cells
    rng = Random(run.seed)
    coast = bytes([rng.bits() & 63 for _ in range(80)])
    cover = bytes([rng.bits() & 63 for _ in range(80)])
    # One pond to each quarter of the island, and the start beside one of them.
    corners = (13 * COLUMNS + 15, 13 * COLUMNS + 29, 23 * COLUMNS + 15, 23 * COLUMNS + 29)
    run.land.ponds = ponds = [corner + rng.below(4) * COLUMNS + rng.below(5) for corner in corners]
    start = ponds[rng.below(4)] - 4
    for row in range(ROWS):
        for column in range(COLUMNS):
            cells[row * COLUMNS + column] = _ground(column, row, coast, cover)
        yield row * 3 // 2
    for pond in ponds:
        _paint(cells, pond - 2, 120, MEADOW)
        _paint(cells, pond, 19 + 8 * rng.below(2), POND)
        yield 62
    for cell, kind in _CACHES:
        _paint(cells, cell, 27, GROUND[kind])
    for cell in range(COLUMNS + 1, CELLS - COLUMNS - 1):
        _plant(cells, cell, rng, start)
        if cell % 100 == 0:
            yield 64 + cell // 60
    for offset, kind in _STARTERS:
        cells[start + offset] = kind
    for cell, kind in _CACHES:
        cells[cell] = kind
    if not run.hero.x:
        for animal in run.animals:
            animal.den = _den(cells, run.kinds.ground[animal.kind], rng, start)
            animal.go_home()
        run.hero.den = start
        run.hero.go_home()
    for cell in range(CELLS):
        if cells[cell] >= PLANTS:
            cells[cell] |= run.land.is_picked(cell)
    yield 100


def _ground(column: int, row: int, coast: bytes, cover: bytes) -> int:
    across, down = column * 2 - 47, (row * 2 - 39) * 6 // 5
    height = 100 - (across * across + down * down) // 20 + _noise(coast, column, row) // 2
    if height < 34:
        return SEA
    if height < 60:
        return BEACH
    # The north is rockier and the south more wooded, so that every island has both.
    growth = _noise(cover, column, row) + (row - 20) * 3 // 4
    return MEADOW if height < 64 or 19 < growth < 38 else FOREST if growth > 19 else ROCKS


def _noise(grid: bytes, column: int, row: int) -> int:
    """Blend the random numbers at the corners of a square of six cells."""
    at = row // 6 * 9 + column // 6
    across, down = column % 6, row % 6
    upper = grid[at] * (6 - across) + grid[at + 1] * across
    lower = grid[at + 9] * (6 - across) + grid[at + 10] * across
    return (upper * (6 - down) + lower * down) // 36


def _paint(cells: bytearray, centre: int, size: int, kind: int) -> None:
    """Paint an oval, inland only."""
    for down in range(-4, 5):
        for across in range(-5, 6):
            cell = centre + down * COLUMNS + across
            reach = (2 * across - 1) * (2 * across - 1) + 2 * (2 * down - 1) * (2 * down - 1)
            if reach <= size and cells[cell] not in (SEA, BEACH, POND):
                cells[cell] = kind


def _plant(cells: bytearray, cell: int, rng: Random, start: int) -> None:
    ground = cells[cell]
    if ground == SEA:
        return
    roll = rng.bits() & 255
    for kind, share in _SCATTER[ground]:
        roll -= share
        if roll < 0:
            if BLOCKS[kind] and _apart(cell, start) < 4:
                return
            for offset in _AROUND:
                other = cells[cell + offset]
                if BLOCKS[kind] and BLOCKS[other]:
                    return
                # A plant's picture includes its ground, so it cannot stand on an edge.
                if ground != MEADOW and GROUND[other] != ground and offset in (-48, -1, 1, 48):
                    return
            cells[cell] = kind
            return


def _apart(cell: int, other: int) -> int:
    return max(abs(cell % COLUMNS - other % COLUMNS), abs(cell // COLUMNS - other // COLUMNS))


def _den(cells: bytearray, home: int, rng: Random, start: int) -> int:
    """Return a free cell of that ground, away from the start if there is one."""
    first = rng.below(CELLS)
    for tried in range(CELLS):
        cell = (first + tried * 77) % CELLS
        if cells[cell] == home and _apart(cell, start) > 8:
            return cell
    return start

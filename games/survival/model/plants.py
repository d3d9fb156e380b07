"""Scatter plants, stones and trees over an island.

Nothing that blocks the way touches another such thing or the sea, even at a corner. So no
part of the main island is ever walled off.
"""

from __future__ import annotations

from lantern.core.rng import Random

from .generate import paint
from .land import BEACH, BLOCKS, CELLS, COLUMNS, FOREST, GROUND, MEADOW, PLANTS, ROCKS, SEA
from .run import Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_PINE, _BOULDER = 6, 7
_PALM, _TREE, _BRAMBLE, _SHRUB, _TOADSTOOLS, _GLOWCAPS, _BRANCH = range(PLANTS, 22, 2)
_PEBBLES, _STONES, _CREEPER = 22, 24, 26
# By island and ground: each kind of cell that stands on it, and on how many cells in 256.
_SCATTER = (
    {
        BEACH: ((_PALM, 22), (_PEBBLES, 14)),
        FOREST: ((_PINE, 110), (_TOADSTOOLS, 12), (_GLOWCAPS, 6), (_CREEPER, 14)),
        ROCKS: ((_BOULDER, 50), (_SHRUB, 16), (_STONES, 28)),
        MEADOW: ((_TREE, 6), (_BRAMBLE, 9), (_BRANCH, 12)),
    },
    {
        BEACH: ((_PEBBLES, 24),),
        FOREST: ((_PINE, 110), (_TOADSTOOLS, 26), (_GLOWCAPS, 10), (_CREEPER, 16)),
        ROCKS: ((_BOULDER, 60), (_STONES, 30)),
        MEADOW: ((_BRAMBLE, 12), (_BRANCH, 30)),
    },
    {
        BEACH: ((_PALM, 30), (_PEBBLES, 8)),
        FOREST: ((_PINE, 70), (_GLOWCAPS, 10), (_CREEPER, 40)),
        ROCKS: ((_BOULDER, 44), (_SHRUB, 22), (_STONES, 16)),
        MEADOW: ((_TREE, 9), (_BRAMBLE, 3), (_BRANCH, 20)),
    },
)
# The first minutes need these: each one's offset from the start, and its kind.
_STARTERS = ((-2, _BRAMBLE), (2 * COLUMNS - 1, _BRAMBLE), (-COLUMNS - 3, _BRANCH))
# However the dice fall, there are stones among rocks in the north, and a creeper in a wood.
_CACHES = ((9 * COLUMNS + 24, _STONES), (30 * COLUMNS + 24, _CREEPER))
_AROUND = (-49, -48, -47, -1, 1, 47, 48, 49)


def sow(run: Run, rng: Random) -> Iterator[int]:
    """Go on from `shape`, with the same dice `rng`. Yield the percent done."""
    cells, start = run.land.cells, run.hero.den
    for cell, kind in _CACHES:
        paint(cells, cell, 27, GROUND[kind])
    for cell in range(COLUMNS + 1, CELLS - COLUMNS - 1):
        _plant(cells, cell, rng, start, _SCATTER[run.island].get(cells[cell], ()))
        if cell % 100 == 0:
            yield 64 + cell // 60
    for offset, kind in _STARTERS:
        cells[start + offset] = kind
    for cell, kind in _CACHES:
        cells[cell] = kind


def _plant(
    cells: bytearray, cell: int, rng: Random, start: int, scatter: tuple[tuple[int, int], ...]
) -> None:
    ground = cells[cell]
    if ground == SEA:
        return
    roll = rng.bits() & 255
    for kind, share in scatter:
        roll -= share
        if roll < 0:
            if BLOCKS[kind] and apart(cell, start) < 4:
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


def apart(cell: int, other: int) -> int:
    return max(abs(cell % COLUMNS - other % COLUMNS), abs(cell // COLUMNS - other // COLUMNS))

"""Read the map's layers."""

from __future__ import annotations

from micropython import const

from lantern.core import csv

from .land import BED, BURIED, SHALLOWS, SOIL, Land

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_START = const(6)
_SEA = const(24)  # this tile blocks the way, and so do all up to the crate
_BOAT = const(25)
_MERCHANT = const(26)
_CRATE = const(40)
_TILES = const(43)


def read_map(land: Land, folder: str) -> Iterator[int]:
    """Yield the percent done after each layer."""
    cells, columns = csv.layer(folder + "ground.csv", None, _TILES)
    rows = len(cells) // columns
    if columns < 10 or rows < 6:
        raise ValueError(folder + "ground.csv: the map must be at least 10x6")
    for done, name in ((35, "paths.csv"), (60, "things.csv")):
        yield done
        if csv.layer(folder + name, cells, _TILES)[1] != columns:
            raise ValueError("%s%s line 1: ground.csv has %d columns" % (folder, name, columns))
    land.cells, land.columns, land.rows = cells, columns, rows
    land.blocks = bytes(_SEA) + b"\1" * (_CRATE + 1 - _SEA) + bytes(255 - _CRATE)
    tiles = bytes(cells)

    def find(tile: int, name: str) -> int:
        mark = bytes((tile,))
        if tiles.count(mark) != 1:
            raise ValueError(
                "%sthings.csv: there must be one %s (tile %d), not %d"
                % (folder, name, tile, tiles.count(mark))
            )
        return tiles.find(mark)

    if bytes((SHALLOWS,)) not in tiles:
        raise ValueError(folder + "ground.csv: there are no shallows (tile 3) to fill the can in")
    find(BED, "bed")
    land.home = find(_START, "start")
    land.merchant = find(_MERCHANT, "merchant")
    land.mooring = find(_BOAT, "boat")
    land.chest = find(BURIED, "treasure")
    soil = bytes((SOIL,))
    cell = tiles.find(soil)  # searching is far quicker than looking at each cell
    while cell >= 0:
        land.plot.append(cell)
        cell = tiles.find(soil, cell + 1)
    yield 85

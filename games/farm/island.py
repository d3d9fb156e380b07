"""Read the map's layers. This is unloaded before play."""

from __future__ import annotations

from micropython import const

from lantern.core import csv
from lantern.core.tilemap import TileMap

from .farm import BED, BURIED, SHALLOWS, Farm

_START = const(6)
_SEA = const(24)  # this tile blocks the way, and so do all up to the crate
_BOAT = const(25)
_MERCHANT = const(26)
_CRATE = const(40)
_TILES = const(43)


def read_map(farm: Farm, folder: str) -> None:
    cells, columns = csv.layer(folder + "ground.csv", None, _TILES)
    rows = len(cells) // columns
    if columns < 10 or rows < 6:
        raise ValueError(folder + "ground.csv: the map must be at least 10x6")
    for name in ("paths.csv", "things.csv"):
        if csv.layer(folder + name, cells, _TILES)[1] != columns:
            raise ValueError("%s%s line 1: ground.csv has %d columns" % (folder, name, columns))
    blocks = bytes(_SEA) + b"\1" * (_CRATE + 1 - _SEA) + bytes(farm.crops[-1].ripe - _CRATE)
    farm.map = TileMap(columns, rows, blocks, cells)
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
    farm.home = find(_START, "start")
    farm.merchant = find(_MERCHANT, "merchant")
    farm.mooring = find(_BOAT, "boat")
    farm.chest = find(BURIED, "treasure")
    farm.plot = []
    cell = tiles.find(b"\1")  # SOIL: searching is far quicker than looking at each cell
    while cell >= 0:
        farm.plot.append(cell)
        cell = tiles.find(b"\1", cell + 1)

"""Read the map's layers, and put a saved farm on them."""

from __future__ import annotations

from micropython import const

from lantern.core import csv

from .land import BED, BURIED, GRASS, SHALLOWS, SOIL, Land
from .plots import moved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .farm import Farm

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
    land.house = find(BED, "bed")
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


def lay_out(farm: Farm) -> tuple[int, int]:
    """Put a saved farm on the land. Return how many crops had no place, and the gold for them."""
    land, crops = farm.land, farm.crops
    count = refund = 0
    for cell in land.plot + [land.chest] * farm.dug:
        land.cells[cell] = GRASS
    for plot in farm.plots:
        seed, harvest = crops.seed[plot.crop], crops.price[plot.crop] * crops.yield_[plot.crop]
        for ripe in plot.put_on(land):
            count += 1
            refund += max(seed, harvest) if ripe else seed
    farm.plots = []
    farm.earn(refund)
    across, down = moved(farm.columns, farm.house, land)
    farm.x, farm.y = farm.x + 16 * across, farm.y + 16 * down
    return count, refund

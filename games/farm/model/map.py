"""Read the map's layers."""

from __future__ import annotations

from micropython import const

from lantern.core import csv

from .farm import (
    BED,
    BOARD,
    BURIED,
    GRASS,
    MERCHANT,
    PLANTED,
    SHALLOWS,
    SITE,
    SOIL,
    Land,
)
from .sites import HAUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


_START = const(6)
_TREE = const(37)


def read_map(land: Land, folder: str) -> Iterator[int]:
    """Yield the percent done after each layer."""
    cells, columns = csv.layer(folder + "ground.csv", None, PLANTED)
    rows = len(cells) // columns
    if columns < 10 or rows < 6:
        raise ValueError(folder + "ground.csv: the map must be at least 10x6")
    for done, name in ((35, "paths.csv"), (60, "things.csv")):
        yield done
        if csv.layer(folder + name, cells, PLANTED)[1] != columns:
            raise ValueError("%s%s line 1: ground.csv has %d columns" % (folder, name, columns))
    land.cells, land.columns, land.rows = cells, columns, rows
    land.looks = bytearray(len(cells))

    def find(tile: int, name: str) -> int:
        found = land.where(tile)
        if len(found) != 1:
            raise ValueError(
                "%sthings.csv: there must be one %s (tile %d), not %d"
                % (folder, name, tile, len(found))
            )
        return found[0]

    if not land.where(SHALLOWS):
        raise ValueError(folder + "ground.csv: there are no shallows (tile 3) to fill the can in")
    land.house = find(BED, "bed")
    land.home = find(_START, "start")
    land.chest = find(BURIED, "treasure")
    find(MERCHANT, "merchant")
    if walls := land.where(SITE + 3):
        land.glass = walls[0], walls[-1]
    for tile in (BOARD, HAUNT, HAUNT + 1, SITE, SITE + 1, SITE + 2):
        if not land.where(tile):
            cells[_spare_cell(land, folder)] = tile
    yield 85


def _spare_cell(land: Land, folder: str) -> int:
    """Return a place for something that the map lacks: a tree near home, or else some grass."""
    columns, home = land.columns, land.home
    for tile in (_TREE, GRASS):
        cells = [cell for cell in land.where(tile) if cell + columns < len(land.cells)]
        cells = [cell for cell in cells if land.cells[cell + columns] <= SOIL]
        if cells:
            return min(
                cells,
                key=lambda at: (
                    abs(at // columns - home // columns) + abs(at % columns - home % columns)
                ),
            )
    raise ValueError(folder + "things.csv: there is no room for the board, the villagers or a site")

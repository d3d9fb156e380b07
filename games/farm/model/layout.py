"""Put a new or a saved farm on the land."""

from __future__ import annotations

from .farm import (
    FIND,
    GRASS,
    LEAP,
    PLANTED,
    RUN,
    SHORE,
    SOIL,
    WITHERED,
    Land,
    fruit_of,
    seed_of,
)
from .sites import place_villagers, put_up

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .farm import Farm, Plot


def lay_out(farm: Farm) -> tuple[int, int]:
    """Put a farm on the land. Return how many saved crops had no place, and the gold for them."""
    land, crops, prices = farm.land, farm.crops, farm.items.price
    count = refund = 0
    for kind in range(len(farm.built)):
        if farm.built[kind]:
            put_up(farm, kind)
    place_villagers(farm)
    column = row = -1
    if farm.columns:
        for cell in land.where(SOIL) + [land.chest] * farm.dug:
            if not land.is_sheltered(cell):
                land.cells[cell] = GRASS
        for plot in farm.plots:
            seed, each = prices[seed_of(plot.crop)], prices[fruit_of(plot.crop)]
            for ripe in _put_on(land, plot):
                count += 1
                refund += max(seed, each * crops.yield_[plot.crop]) if ripe else seed
        shores = land.where(SHORE)
        for cell in farm.finds:
            if cell in shores:
                land.cells[cell] = FIND
        across, down = _moved(farm.columns, farm.house, land)
        column, row = (farm.x >> 4) + across, (farm.y >> 4) + down
    inside = 0 <= column < land.columns and 0 <= row < land.rows
    if not inside or land.blocks(row * land.columns + column):
        (row, column), farm.away = divmod(land.home, land.columns), 0
    farm.x, farm.y = column * 16 + 8, row * 16 + 8
    farm.plots = []
    farm.earn(refund)
    return count, refund


def _put_on(land: Land, plot: Plot) -> list[bool]:
    """Keep each cell's place beside the house. Return whether each crop that had none was ripe."""
    across, down = _moved(plot.columns, plot.house, land)
    last = len(land.crops.growth[plot.crop]) - 1
    homeless = []
    for cell, look in _looks(plot):
        column, row = cell % plot.columns + across, cell // plot.columns + down
        cell, ripe = row * land.columns + column, look >> 2 >= plot.stages - 1
        if not (0 <= column < land.columns and 0 <= row < land.rows and land.cells[cell] <= SOIL):
            if plot.crop:
                homeless.append(ripe)
        elif plot.crop:
            land.cells[cell] = PLANTED + plot.crop
            land.looks[cell] = 4 * last + (look & 1) if ripe or look >> 2 >= last else look
        else:
            land.cells[cell] = WITHERED if ripe else SOIL
            land.looks[cell] = look & 1
    return homeless


def _looks(plot: Plot) -> Iterator[tuple[int, int]]:
    """Yield each of a plot's cells, and its look."""
    looks, cell, look = 4 * plot.stages, -1, 0
    for code in plot.cells:
        if code >= RUN:
            for _ in range(code - RUN + 1):
                cell += 1
                yield cell, look
        elif code >= LEAP:
            cell += (code - LEAP + 1) * (LEAP // looks)
        else:
            cell, look = cell + code // looks + 1, code % looks
            yield cell, look


def _moved(columns: int, house: int, land: Land) -> tuple[int, int]:
    """Return how many cells across and down the house has moved. One at cell 0 is unknown."""
    if not house:
        return 0, 0
    now = land.house
    return now % land.columns - house % columns, now // land.columns - house // columns

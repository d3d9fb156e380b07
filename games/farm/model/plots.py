"""What the farmer has made of the land, in the form that a save keeps."""

from __future__ import annotations

from micropython import const

from .land import NO_CROP, PLANTED, SOIL, Land

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_LEAP = const(224)


class Plot:
    """All the cells of one crop, or of bare soil, on a map with so many `columns` and that `house`.

    A cell's look is twice its stage, and one more if it is wet. In `cells`, a byte below 224 holds
    a look and the gap before it. The others leap over 1 to 32 of the longest gaps.
    """

    def __init__(self, crop: int = 0, stages: int = 1, columns: int = 1, house: int = 0) -> None:
        self.crop, self.stages = crop, stages
        self.columns, self.house = columns, house
        self.cells = bytearray()
        self._next = 0

    def add(self, cell: int, look: int) -> None:
        """Add a cell that lies after all the others."""
        looks = 2 * self.stages
        span, gap = _LEAP // looks, cell - self._next
        while gap >= span:
            leaps = min(gap // span, 32)
            self.cells.append(_LEAP + leaps - 1)
            gap -= leaps * span
        self.cells.append(gap * looks + look)
        self._next = cell + 1

    def looks(self) -> Iterator[tuple[int, int]]:
        """Yield each cell and its look."""
        looks, cell = 2 * self.stages, 0
        for code in self.cells:
            if code >= _LEAP:
                cell += (code - _LEAP + 1) * (_LEAP // looks)
            else:
                cell += code // looks + 1
                yield cell - 1, code % looks

    def put_on(self, land: Land) -> list[bool]:
        """Keep each cell's place beside the house. Return whether each that had none was ripe."""
        across, down = moved(self.columns, self.house, land)
        homeless = []
        for cell, look in self.looks():
            column, row = cell % self.columns + across, cell // self.columns + down
            cell, ripe = row * land.columns + column, look >> 1 >= self.stages - 1
            if 0 <= column < land.columns and 0 <= row < land.rows and land.cells[cell] <= SOIL:
                land.cells[cell] = SOIL
                if self.crop:
                    land.plant(cell, self.crop, 255 if ripe else look >> 1, look & 1)
            elif self.crop:
                homeless.append(ripe)
        return homeless


def moved(columns: int, house: int, land: Land) -> tuple[int, int]:
    """Return how many cells across and down the house has moved. One at cell 0 is unknown."""
    if not house:
        return 0, 0
    now = land.house
    return now % land.columns - house % columns, now // land.columns - house // columns


def plots_of(land: Land) -> list[Plot]:
    growth = land.crops.growth
    plots = [
        Plot(crop, len(growth[crop]) or 1, land.columns, land.house) for crop in range(len(growth))
    ]
    first = [land.code_for(crop, 0, 0) for crop in range(len(growth))]
    cells = land.cells
    for cell in range(len(cells)):
        code = cells[cell]
        if code >= PLANTED:
            crop = land.crop(cell)
            plots[crop].add(cell, code - first[crop])
        elif code == SOIL:
            plots[NO_CROP].add(cell, 0)
    return [plot for plot in plots if plot.cells]

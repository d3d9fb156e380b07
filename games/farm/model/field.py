"""What the farmer's tools and hands do to the field."""

from __future__ import annotations

from .farm import BURIED, PLANTED, SOIL, WET, fruit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rng import Random

    from .farm import Farm


def swing(farm: Farm, tool: int, cell: int) -> None:
    """Use the hoe or the can on a cell, and on all others within its reach."""
    land, reach = farm.land, farm.items.reach[tool]
    x, y = cell % land.columns, cell // land.columns
    _use(farm, tool, cell)  # first, in case the water runs out
    for row in range(max(y - reach, 0), min(y + reach + 1, land.rows)):
        for column in range(max(x - reach, 0), min(x + reach + 1, land.columns)):
            _use(farm, tool, row * land.columns + column)


def _use(farm: Farm, tool: int, cell: int) -> None:
    land = farm.land
    if tool == farm.hoe:
        if land.cells[cell] <= BURIED and land.cells[cell] != SOIL:
            land.cells[cell], land.looks[cell] = SOIL, farm.raining
    elif land.is_thirsty(cell) and farm.water >= farm.start.pour[0]:
        farm.water -= farm.start.pour[0]
        land.looks[cell] = land.looks[cell] & ~3 | WET


def reap(farm: Farm, cell: int, rng: Random) -> int:
    """Return how many a ripe crop gives. In its season, one may bear again."""
    land, crops = farm.land, farm.crops
    crop = land.cells[cell] - PLANTED
    if crops.again[crop] and (farm.in_season(fruit_of(crop)) or land.is_sheltered(cell)):
        land.looks[cell] -= 4 * crops.again[crop]
    else:
        land.cells[cell] = SOIL
        land.looks[cell] &= WET
    return crops.yield_[crop] + (rng.below(100) < crops.luck[crop])

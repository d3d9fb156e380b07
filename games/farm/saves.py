"""What outlasts the power switch."""

from __future__ import annotations

from lantern.core.fields import list_of, packed, raw, row_of, whole
from lantern.core.pad import DOWN, LEFT, RIGHT, UP
from lantern.core.record import Record, by_row, some

from .model.farm import (
    BURIED,
    FIND,
    LEAP,
    MOST_GOLD,
    PLANTED,
    RUN,
    SOIL,
    TAUGHT,
    WITHERED,
    Farm,
    Land,
    Order,
    Plot,
    seed_of,
)

_FLAG = whole(0, 1)
_PLACE = whole(0, 1 << 20)
_GOLD = whole(0, MOST_GOLD)
_EACH_VILLAGER = raw(3, 3)


def new_plot(crop: int = 0, stages: int = 2, columns: int = 1, house: int = 0) -> Plot:
    """Return an empty plot for one crop, or for bare soil, on a map of those `columns` and `house`.

    In its `cells`, a byte below LEAP holds a look and the gap before it. The next 16 leap over 1 to
    16 of the longest gaps, and those from RUN give that look to 1 to 16 more cells. Bare soil has
    two stages: the second is a withered plant. `end` is the cell after the last, and `look` that
    last one's.
    """
    plot = Plot()
    plot.crop, plot.stages = crop, stages
    plot.columns, plot.house = columns, house
    plot.cells, plot.end, plot.look = bytearray(), 0, -1
    return plot


_PLOT = Record(
    ("crop", row_of("crops")),
    ("stages", whole(1, 21)),
    ("columns", whole(1, 9999)),
    ("house", _PLACE),
    ("cells", raw(0, 4000)),
    make=lambda game: new_plot(),
)
_ORDER = Record(
    ("needs", list_of(row_of("items"), 1, 2, make=bytes)),
    ("counts", list_of(whole(0, 999), 1, 2)),
    ("days", whole(0, 99)),
    make=lambda game: Order(),
)
FARM = Record(
    ("gold", _GOLD),
    ("day", whole(1, 9999)),
    ("water", whole(0, 999)),
    ("lesson", whole(0, TAUGHT)),
    ("raining", _FLAG),
    ("has_boat", _FLAG),
    ("x", _PLACE),
    ("y", _PLACE),
    ("facing", whole(UP, RIGHT)),
    ("columns", whole(0, 9999)),
    ("house", _PLACE),
    ("dug", _FLAG),
    ("plots", some(_PLOT, 255)),
    ("orders", some(_ORDER, 3)),
    ("goods", by_row("items", _GOLD)),
    ("fallen", by_row("items", whole(0, 100))),
    ("finds", list_of(_PLACE, 0, 16)),
    ("away", _FLAG),
    ("casts", whole(0, 99)),
    ("today", packed(10, 1)),
    ("built", packed(6, 1)),
    ("love", packed(2, 5)),
    ("ribbons", packed(4, 3)),
    ("friendship", packed(3, 50)),
    ("asked", _EACH_VILLAGER),
    ("granted", _EACH_VILLAGER),
    ("seeds", by_row("crops", _GOLD)),
)


def add(plot: Plot, cell: int, look: int) -> None:
    """Add a cell to a plot. It must lie after all the others."""
    cells, gap = plot.cells, cell - plot.end
    plot.end = cell + 1
    if gap or look != plot.look:
        looks = 4 * plot.stages
        span = LEAP // looks
        while gap >= span:
            leaps = min(gap // span, 16)
            cells.append(LEAP + leaps - 1)
            gap -= leaps * span
        cells.append(gap * looks + look)
        plot.look = look
    elif RUN <= cells[-1] < 255:
        cells[-1] += 1
    else:
        cells.append(RUN)


def _plots_of(land: Land) -> list[Plot]:
    growth, cells, looks = land.crops.growth, land.cells, land.looks
    stages = [len(pictures) or 2 for pictures in growth]  # row 0 is bare soil
    plots = [new_plot(crop, stages[crop], land.columns, land.house) for crop in range(len(growth))]
    for cell in range(len(cells)):
        tile = cells[cell]
        if tile > PLANTED:
            add(plots[tile - PLANTED], cell, looks[cell])
        elif tile == SOIL:
            add(plots[0], cell, looks[cell])
        elif tile == WITHERED:
            add(plots[0], cell, looks[cell] + 4)
    return [plot for plot in plots if plot.cells]


def survey(farm: Farm) -> None:
    """Put the stock, the prices and the land into the form in which they are saved."""
    # Seed goes by its crop's name, as a name that comes again takes only two bytes.
    farm.seeds = [0] + [farm.stock[seed_of(crop)] for crop in range(1, len(farm.crops))]
    farm.goods = [0 if kind == "seed" else held for held, kind in zip(farm.stock, farm.items.kind)]
    # What is in stock and fetches its full price needs no mention.
    farm.fallen = [
        0 if held and demand == 100 else demand for held, demand in zip(farm.stock, farm.demand)
    ]
    land = farm.land
    if not land.cells:  # its plots are still as they were saved
        return
    farm.columns, farm.house, farm.finds = land.columns, land.house, land.where(FIND)[:16]
    farm.dug, farm.plots = int(land.cells[land.chest] != BURIED), _plots_of(land)


def settle(farm: Farm) -> None:
    """Make a saved farm agree with today's tables. The first tools stand in for lost ones."""
    if farm.facing not in (UP, DOWN, LEFT, RIGHT):
        raise ValueError("facing is no direction")
    for order in farm.orders:
        if len(order.needs) != len(order.counts):
            raise ValueError("an order must have a count for each need")
    farm.stock, farm.demand = list(farm.goods), list(farm.fallen)
    for crop in range(1, len(farm.crops)):
        farm.stock[seed_of(crop)] = farm.seeds[crop]
    farm.seeds = farm.goods = farm.fallen = ()
    for item in range(1, len(farm.stock)):
        if farm.stock[item]:
            farm.give(item, 0)
    farm.water = min(farm.water, farm.items.holds[farm.can])

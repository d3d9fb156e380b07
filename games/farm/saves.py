"""What outlasts the power switch."""

from __future__ import annotations

from lantern.core.fields import list_of, row_of, whole
from lantern.core.pad import DOWN, LEFT, RIGHT, UP
from lantern.core.record import DICE, Record, by_row, raw

from .model.farm import BAG_SIZE, LAST_DAY, MOST_GOLD, TAUGHT, Farm
from .model.items import NO_ITEM
from .model.land import NO_CROP
from .model.plots import Plots

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lantern.core.rules import Rules

_ITEM = row_of("items", gone=NO_ITEM)
_FLAG = whole(0, 1)

_PLOTS = Record(
    ("columns", whole(1, 9999)),
    ("dug", _FLAG),
    ("crops", list_of(row_of("crops", gone=NO_CROP), 1, 52)),
    ("stages", list_of(whole(2, 21), 1, 52)),
    ("cells", raw(0, 4000)),
    make=lambda game: Plots(),
    optional=True,
)
_BAG = Record(
    ("items", list_of(_ITEM, BAG_SIZE, make=bytearray)),
    ("counts", raw(BAG_SIZE, BAG_SIZE)),
    ("selected", whole(0, 9)),
)
_FARM = Record(
    ("gold", whole(0, MOST_GOLD)),
    ("day", whole(1, LAST_DAY)),
    ("water", whole(0, 999)),
    ("lesson", whole(0, TAUGHT)),
    ("raining", _FLAG),
    ("has_boat", _FLAG),
    ("order", _ITEM),
    ("order_count", whole(0, 999)),
    ("order_days", whole(0, 99)),
    ("x", whole(0, 1 << 20)),
    ("y", whole(0, 1 << 20)),
    ("facing", whole(UP, RIGHT)),
    ("bag", _BAG),
    ("spare", by_row("items", whole(0, 1 << 29))),
    ("plots", _PLOTS),
)
SAVE = Record(("rng", DICE), ("farm", _FARM))


def save(game: Rules, farm: Farm) -> bytes:
    if not farm.land.cells:  # its plots are still as they were saved
        return SAVE.save(game)
    farm.plots = Plots()
    farm.plots.take_from(farm.land)
    data = SAVE.save(game)
    farm.plots = None
    return data


def settle(farm: Farm, kit: Sequence[int]) -> None:
    """Make a saved farm agree with today's tables. A tool that is gone becomes the `kit`'s."""
    if farm.facing not in (UP, DOWN, LEFT, RIGHT):
        raise ValueError("facing is no direction")
    items, bag = farm.items, farm.bag
    for slot in range(BAG_SIZE):
        if bag.items[slot] == NO_ITEM:
            bag.counts[slot] = 0
    for item in kit:
        if not (items.stacks(item) or farm.tool(items.kind[item])):
            farm.give(item, 1)
    farm.water = min(farm.water, items.holds[farm.tool("can")])

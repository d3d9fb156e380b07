"""What outlasts the power switch."""

from __future__ import annotations

from lantern.core.fields import raw, row_of, whole
from lantern.core.pad import DOWN, LEFT, RIGHT, UP
from lantern.core.record import DICE, Record, by_row, slots, some

from .model.farm import LAST_DAY, MOST_GOLD, TAUGHT, Farm
from .model.items import NO_ITEM
from .model.land import BURIED
from .model.plots import Plot, plots_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_FLAG = whole(0, 1)
_CELL = whole(0, 1 << 20)

_PLOT = Record(
    ("crop", row_of("crops")),
    ("stages", whole(1, 21)),
    ("columns", whole(1, 9999)),
    ("house", _CELL),
    ("cells", raw(0, 4000)),
    make=lambda game: Plot(),
)
_BAG = Record(("items", slots("items", ("counts", whole(1, 255)))), ("selected", whole(0, 9)))
_FARM = Record(
    ("gold", whole(0, MOST_GOLD)),
    ("day", whole(1, LAST_DAY)),
    ("water", whole(0, 999)),
    ("lesson", whole(0, TAUGHT)),
    ("raining", _FLAG),
    ("has_boat", _FLAG),
    ("order", row_of("items", gone=NO_ITEM)),
    ("order_count", whole(0, 999)),
    ("order_days", whole(0, 99)),
    ("x", whole(0, 1 << 20)),
    ("y", whole(0, 1 << 20)),
    ("facing", whole(UP, RIGHT)),
    ("bag", _BAG),
    ("spare", by_row("items", whole(0, 1 << 29))),
    ("columns", whole(0, 9999)),
    ("house", _CELL),
    ("dug", _FLAG),
    ("plots", some(_PLOT, 255)),
)
SAVE = Record(("rng", DICE), ("farm", _FARM))


def survey(farm: Farm) -> None:
    """Put the land into the form in which it is saved."""
    land = farm.land
    farm.columns, farm.house = land.columns, land.house
    farm.dug, farm.plots = int(land.cells[land.chest] != BURIED), plots_of(land)


def settle(farm: Farm, kit: Sequence[int]) -> None:
    """Make a saved farm agree with today's tables. The `kit` stands in for a tool that is gone."""
    if farm.facing not in (UP, DOWN, LEFT, RIGHT):
        raise ValueError("facing is no direction")
    items, bag = farm.items, farm.bag
    for item in kit:
        if not items.stacks(item):
            owned = [tool for tool in bag.items if items.kind[tool] == items.kind[item]]
            if not owned:
                farm.give(item, 1)
            elif len(owned) > 1:  # the farmer's own is back
                bag.remove(item)
    farm.water = min(farm.water, items.holds[farm.tool("can")])

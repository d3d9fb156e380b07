"""What outlasts the power switch: the best runs, and the run that is under way."""

from array import array

from lantern.core.fields import list_of, row_of, whole
from lantern.core.record import DICE, Record, raw

from .model.creatures import SHELTERED, Creature
from .model.land import CELLS, COLUMNS, ROWS
from .model.results import Result
from .model.run import DAY, LITTER, OUTLASTED, RIVAL, RIVALS, SLOTS, SPREADS, TAUGHT, Run

_TIME = whole(0, 12 * DAY)
_CELL = whole(0, CELLS - 1)
_SEED = whole(0, 99999)
_X, _Y = whole(0, COLUMNS * 16 - 25), whole(0, ROWS * 16 - 25)  # the rim is always sea
_KIND = row_of("kinds", gone=0)


def _bag(size: int) -> Record:
    return Record(
        ("items", list_of(row_of("items", gone=0), size, make=bytearray)),
        ("counts", raw(size, size)),
        ("extras", list_of(whole(0, 9999), size, make=lambda extras: array("i", extras))),
        ("selected", whole(0, 9)),
    )


_CREATURE = Record(
    ("kind", _KIND),
    ("x", _X),
    ("y", _Y),
    ("facing", whole(0, 3)),
    ("moving", whole(0, 1)),
    ("rest", whole(0, SHELTERED)),
    ("health", whole(0, 255)),
    ("temper", whole(-99, 99)),
    ("den", _CELL),
    ("levels", list_of(whole(-1 << 27, 1 << 27), 3)),
    make=lambda game: Creature(game.kinds, game.kinds.cast[0]),
)
_RUN = Record(
    ("seed", _SEED),
    ("rot", whole(0, SPREADS)),
    ("clock", _TIME),
    ("lesson", whole(1, TAUGHT)),
    ("rivals", whole(0, RIVALS)),
    ("remark", whole(0, RIVAL)),
    ("wake_at", _TIME),
    ("fire", _CELL),
    ("fire_until", _TIME),
    ("shelter", _CELL),
    ("cast", _TIME),
    ("flight", whole(0, 99)),
    ("thrown", whole(0, LITTER - 1)),
    ("aim", whole(0, 3)),
    ("hero", _CREATURE),
    ("animals", list_of(_CREATURE, 0, 12)),
    ("bag", _bag(SLOTS)),
    ("litter", _bag(LITTER)),
    ("litter_x", list_of(_X, LITTER)),
    ("litter_y", list_of(_Y, LITTER)),
    ("land", Record(("picked", raw(CELLS // 8, CELLS // 8)), ("seen", raw(60, 60)))),
    ("rng", DICE),
    make=lambda game: game.new_run(),
    optional=True,
)
_RESULT = Record(
    ("score", whole(0, 9999)),
    ("day", whole(0, 12)),
    ("ending", whole(0, OUTLASTED)),
    ("seed", _SEED),
    ("name", raw(0, 8)),
    make=lambda game: Result(),
)
SAVE = Record(
    ("kind", _KIND), ("rot", whole(0, SPREADS)), ("records", list_of(_RESULT, 0, 5)), ("run", _RUN)
)


def settle(run: Run, stand_in: int) -> None:
    """Make a saved run agree with today's tables. What they no longer have is left out."""
    kinds = run.kinds
    if run.remark == RIVAL and run.rivals == RIVALS:
        raise ValueError("the host has news of a rival, but none is out")
    if run.hero.kind not in kinds.cast:
        run.hero.kind = stand_in
    run.animals = [animal for animal in run.animals if kinds.home[animal.kind]]
    for one in [run.hero] + run.animals:
        fresh = Creature(kinds, one.kind)
        one.points, one.full, one.recovery = fresh.points, fresh.full, fresh.recovery
        one.levels = [min(level, full) for level, full in zip(one.levels, one.full)]
    for bag in (run.bag, run.litter):
        for slot in range(len(bag.items)):
            if not (bag.items[slot] and bag.counts[slot]):
                bag.take(slot, 255)

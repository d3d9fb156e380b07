"""What outlasts the power switch: the best runs, and the run that is under way."""

from lantern.core.fields import list_of, raw, row_of, whole
from lantern.core.record import DICE, Record, slots, some

from .model.creatures import SHELTERED, Creature
from .model.land import CELLS, COLUMNS, ROWS
from .model.results import Result
from .model.run import DAY, LITTER, OUTLASTED, RIVAL, RIVALS, SPREADS, TAUGHT, Run

_TIME = whole(0, 12 * DAY)
_CELL = whole(0, CELLS - 1)
_SEED = whole(0, 99999)
_X, _Y = whole(0, COLUMNS * 16 - 25), whole(0, ROWS * 16 - 25)  # the rim is always sea
_BAG = Record(
    ("items", slots("items", ("counts", whole(1, 255)), ("extras", whole(0, 9999)))),
    ("selected", whole(0, 9)),
)
_BODY = (
    ("x", _X),
    ("y", _Y),
    ("facing", whole(0, 3)),
    ("moving", whole(0, 1)),
    ("rest", whole(0, SHELTERED)),
    ("health", whole(0, 255)),
    ("temper", whole(-99, 99)),
    ("den", _CELL),
    ("levels", list_of(whole(-1 << 27, 1 << 27), 3)),
)
_ANIMAL = Record(
    ("kind", row_of("kinds")), *_BODY, make=lambda game: Creature(game.kinds, game.kinds.cast[0])
)
_CONTESTANT = row_of("kinds", gone=lambda game: game.kinds.cast[0])
_HERO = Record(("kind", _CONTESTANT), ("full", list_of(whole(1, 1 << 27), 3)), *_BODY)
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
    ("hero", _HERO),
    ("animals", some(_ANIMAL, 12)),
    ("bag", _BAG),
    ("litter", _BAG),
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
    ("kind", _CONTESTANT),
    ("rot", whole(0, SPREADS)),
    ("records", list_of(_RESULT, 0, 5)),
    ("run", _RUN),
)


def settle(run: Run, stand_in: int) -> None:
    """Make a saved run agree with today's tables. The contestant keeps the share of each bar."""
    kinds, hero = run.kinds, run.hero
    if run.remark == RIVAL and run.rivals == RIVALS:
        raise ValueError("the host has news of a rival, but none is out")
    if hero.kind not in kinds.cast:
        hero.kind = stand_in
    for need, full in enumerate(kinds.full[hero.kind]):
        hero.levels[need] = hero.levels[need] * full // hero.full[need]
    run.animals = [animal for animal in run.animals if kinds.home[animal.kind]]
    for one in [hero] + run.animals:
        fresh = Creature(kinds, one.kind)
        one.points, one.full, one.recovery = fresh.points, fresh.full, fresh.recovery
        one.levels = [min(level, full) for level, full in zip(one.levels, one.full)]
    for slot in range(LITTER):
        if run.litter.items[slot] and not run.litter_x[slot]:  # it is back, but its place is taken
            run.litter_x[slot], run.litter_y[slot] = hero.x, hero.y

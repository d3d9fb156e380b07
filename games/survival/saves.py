"""What outlasts the power switch: the best runs, and the run that is under way."""

from __future__ import annotations

from lantern.core.fields import Field, list_of, raw, row_of, whole
from lantern.core.record import DICE, Record, slots, some

from .model.land import CELLS, COLUMNS, ROWS
from .model.run import (
    COLD,
    DAY,
    LITTER,
    RIVALS,
    RUNNER_UP,
    SHELTERED,
    SPREADS,
    TAUGHT,
    Creature,
    Run,
    Score,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from .model.tables import Kinds

    class Game(Protocol):
        kinds: Kinds
        kind: int
        run: Run | None
        records: list[Score]

        def award(self, name: str) -> None: ...


def squeeze(bits: bytearray, game: object) -> object:
    """Most bytes are 0. Return a bit for each that is not, and then those."""
    marks = bytearray(len(bits) // 8)
    for at in range(len(bits)):
        if bits[at]:
            marks[at >> 3] |= 1 << (at & 7)
    return marks + bytes(bits).replace(b"\0", b"")


def _expand(value: object, game: object) -> bytearray:
    bits, used = bytearray(CELLS // 8), CELLS // 64
    saved = raw(used, used + len(bits)).read(value, game)
    for index in range(CELLS // 64):
        mark, at = saved[index], index * 8
        while mark:
            if mark & 1:
                bits[at] = saved[used] if used < len(saved) else 0
                used += 1
            mark, at = mark >> 1, at + 1
    if used != len(saved):
        raise ValueError("has the wrong length")
    return bits


def _creature(game: Game) -> Creature:
    return Creature(game.kinds, game.kinds.cast[0])


_PICKED = Field(_expand, None, bytearray(), squeeze)
_TIME = whole(0, 99 * DAY)
_SMALL = whole(0, 99)
_SEAT = whole(0, RIVALS - 1)
_ISLAND = whole(0, 2)
_CELL = whole(0, CELLS - 1)
_SEED = whole(0, 99999)
_X, _Y = whole(0, COLUMNS * 16 - 25), whole(0, ROWS * 16 - 25)  # the rim is always sea
_BAG = Record(
    ("items", slots("items", ("counts", whole(1, 255)), ("extras", whole(0, 9999)))),
    ("selected", whole(0, 9)),
)
_WALK = (
    ("x", _X),
    ("y", _Y),
    ("rest", whole(0, SHELTERED)),
    ("temper", whole(-99, 99)),
    ("den", _CELL),
    ("facing", whole(0, 3)),
    ("moving", whole(0, 2)),
)
_BODY = _WALK + (
    ("health", whole(0, 255)),
    ("charge", _SMALL),
    ("levels", list_of(whole(-1 << 27, 1 << 27), 3)),
)
_ANIMAL = Record(("kind", row_of("kinds")), *_BODY, make=_creature)
_RIVAL = Record(("seat", _SEAT), *_WALK, make=_creature)
_CONTESTANT = row_of("kinds", gone=lambda game: game.kinds.cast[0])
_HERO = Record(("kind", _CONTESTANT), ("full", list_of(whole(1, 1 << 27), 3)), *_BODY)


def _run() -> Record:
    return Record(
        ("seed", _SEED),
        ("rot", whole(0, SPREADS)),
        ("clock", _TIME),
        ("lesson", whole(1, TAUGHT)),
        ("remark", whole(0, 15)),
        ("fire", _CELL),
        ("fire_until", _TIME),
        ("shelter", _CELL),
        ("bite", _TIME),
        ("flight", _SMALL),
        ("thrown", whole(0, LITTER - 1)),
        ("aim", whole(0, 3)),
        ("hero", _HERO),
        ("animals", some(_ANIMAL, 12)),
        ("bag", _BAG),
        ("litter", _BAG),
        ("litter_x", list_of(_X, LITTER)),
        ("litter_y", list_of(_Y, LITTER)),
        ("land", Record(("picked", _PICKED), ("seen", raw(60, 60)))),
        ("rng", DICE),
        ("island", _ISLAND),
        ("day", _SMALL),
        ("rivals", list_of(_SEAT, 0, RIVALS)),
        ("levels", raw(RIVALS * 3, RIVALS * 3)),
        ("grit", raw(RIVALS, RIVALS)),
        ("trust", list_of(whole(-9, 9), RIVALS)),
        ("weather", whole(0, COLD)),
        ("forecast", whole(0, COLD)),
        ("ratings", _SMALL),
        ("episode", raw(0, 16)),
        ("goal", raw(0, 24)),
        ("left", _SMALL),
        ("aired", whole(0, 0x3FFFFFFF)),
        ("crate", _CELL),
        ("near", list_of(_RIVAL, 2)),
        ("caller", _SEAT),
        ("met", whole(0, 511)),
        make=lambda game: game.new_run(),
        optional=True,
    )


_RESULT = Record(
    ("score", whole(0, 9999)),
    ("day", _SMALL),
    ("ending", whole(0, RUNNER_UP)),
    ("seed", _SEED),
    ("name", raw(0, 8)),
    ("island", _ISLAND),
    make=lambda game: Score(),
)
SAVE = Record(
    ("kind", _CONTESTANT),
    ("rot", whole(0, SPREADS)),
    ("records", list_of(_RESULT, 0, 5)),
    ("run", _run()),
    ("island", _ISLAND),
    ("feats", whole(0, 0xFFFF)),
)

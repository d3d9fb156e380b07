"""Read a save, and check it. This module is unloaded afterwards.

A save lists a mark for the name of each item and creature, so their tables may have been
reordered or added to since. What is no longer in them is left out.
"""

from __future__ import annotations

from lantern.core.pack import unpack

from .newrun import new_run
from .state import CELLS, DAY, LITTER, Creature, Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TIME = 12 * DAY
_LEVEL = 1 << 27
# Each saved number is from 0 to below its limit. A temper and a level may be negative.
_RUN = (100000, 3, _TIME, 7, 10, 20, _TIME)
_CAMP = (CELLS, _TIME, CELLS, _TIME, 15, 4 * LITTER)
_CREATURE = (256, 744, 616, 4, 2, 3, 256, -99, CELLS, -_LEVEL, -_LEVEL, -_LEVEL)


def restore(game: Any, data: bytes) -> None:
    try:
        item_marks, kind_marks, kind, game.rot, game.records, *run = unpack(data)
        items = _places(item_marks, game.items.marks)
        kinds = _places(kind_marks, game.kinds.marks)
        _check([kind, game.rot, len(game.records)], (len(kinds), 3, 6))
        for record in game.records:
            _check(record[:4] + [len(record), len(record[4] + b"")], (9999, 13, 4, 100000, 6, 9))
        if kinds[kind] in game.kinds.cast:
            game.kind = kinds[kind]
        if run:
            game.run = _run(game, run, items, kinds)
    except (TypeError, LookupError):
        raise ValueError("damaged save") from None


def _places(then: bytes, now: bytes) -> list[int]:
    """Return where each row of the table that was saved is today, or 0."""
    marks = [now[at : at + 2] for at in range(0, len(now), 2)]
    saved = [then[at : at + 2] for at in range(0, len(then), 2)]
    return [marks.index(mark) if mark in marks else 0 for mark in saved]


def _check(numbers: Any, limits: Any) -> Any:
    if len(numbers) != len(limits):
        raise ValueError("damaged save")
    for number, limit in zip(numbers, limits):
        if not min(0, limit) <= number < abs(limit):
            raise ValueError("damaged save")
    return numbers


def _run(game: Any, saved: Any, items: list[int], kinds: list[int]) -> Run:
    numbers, camp, creatures, bags, spots, picked, seen, dice = saved
    run = new_run(game, 0)
    _check(numbers + camp, _RUN + _CAMP)
    run.seed, run.rot, run.clock, run.lesson, run.rivals, run.remark, run.wake_at = numbers
    run.fire, run.fire_until, run.shelter, run.cast, run.flight, run.aim = camp
    _check([len(creatures) - 1, len(bags) - 2], (13, 1))
    if run.remark in (6, 7, 8, 9, 10):
        raise ValueError("damaged save")
    for row in creatures:
        kind = kinds[_check(row, _CREATURE)[0]]
        if row is creatures[0]:
            one = run.hero = Creature(game.kinds, kind if kind in game.kinds.cast else game.kind)
        elif game.kinds.home[kind]:
            one = Creature(game.kinds, kind)
            run.animals.append(one)
        else:
            continue
        one.x, one.y, one.facing, one.moving, one.rest, one.health, one.temper, one.den = row[1:9]
        one.levels = [min(row[9 + need], one.full[need]) for need in range(3)]
    for bag, (held, counts, extras, selected) in zip((run.bag, run.litter), bags):
        size = len(bag.items)
        bag.selected = _check([selected], (10,))[0]
        _check(extras, [1 << 25] * size)
        _check(counts, [256] * size)
        for slot in range(size):
            if items[held[slot]] and counts[slot]:
                bag.items[slot] = items[held[slot]]
                bag.counts[slot], bag.extras[slot] = counts[slot], extras[slot]
    run.spots = _check(spots, [640 << 10] * LITTER)
    run.picked = bytearray(_check(picked, [256] * len(run.picked)))
    run.seen = bytearray(_check(seen, [256] * len(run.seen)))
    run.rng.state = _check(dice, [65536] * 4)
    return run

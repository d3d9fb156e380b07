"""The rivals: the needs of all nine, and the two of them who are near the contestant.

Those two move as animals do. Each comes into view, forages and moves on. Once they are out of
sight, another takes their place.
"""

from micropython import const

from .land import BLOCKS, CELLS, COLUMNS, DX, DY, MATERIALS, PLANTS, POND
from .run import COLD, FAINTED, HEAT, HUNGER, RIVALS, STORM, THIRST, VISIT, Creature, Run
from .wildlife import AWAY, walk

_SIGHT = const(160)  # pixels from the contestant, beyond which a rival has moved on
_CLOSE = const(28)
_LEAVING = const(-24)  # a temper
_DRAINS = (COLD, HEAT, STORM)  # by need


def fare(run: Run) -> None:
    """Each second, one rival in turn meets each need or fails to.

    They fail more often once the days outnumber their grit, and in the weather that drains it.
    """
    seat = run.clock // 30 % RIVALS
    if seat in run.rivals and len(run.rivals) > 1:  # the last is for the finale
        for need in range(3):
            knack = run.grit[seat] - run.day - (2 if need == run.cast.weakness[seat] else 0)
            chance = min(60, 54 + knack * 8) - (12 if run.weather == _DRAINS[need] else 0)
            if run.levels[seat * 3 + need]:
                run.supply(seat, need, 4 if run.rng.bits() % 100 < chance else -4)
            if not run.levels[seat * 3 + need]:
                run.remark |= FAINTED


def roam(run: Run, rival: Creature) -> None:
    """Take the turn of a `rival` who is near. Their `den` is the cell that they want."""
    hero, cells = run.hero, run.land.cells
    away, kind = rival.away(hero.x, hero.y), cells[rival.den]
    rival.moving = 0
    rival.rest = 1 if run.is_night() and not rival.temper else 0
    if away > _SIGHT or not rival.x or rival.seat not in run.rivals:
        _replace(run, rival)
    elif rival.temper < 0:
        rival.temper += 1
        walk(run, rival, hero.cell(), AWAY)
    elif rival.temper:
        rival.temper -= 1
        if away > _CLOSE:
            walk(run, rival, hero.cell())
        elif not hero.rest:
            meet(run, rival)
    elif rival.rest:
        return
    elif (kind != POND and (kind < PLANTS or kind & 1)) or run.lesson < 3:
        _idle(run, rival, away)
    elif rival.away(rival.den % COLUMNS * 16 + 8, rival.den // COLUMNS * 16 + 8) > 16:
        walk(run, rival, rival.den)
    else:
        if kind < MATERIALS:
            run.supply(rival.seat, THIRST if kind == POND else HUNGER, 6)
        if kind != POND:
            run.land.set_picked(rival.den, 1)
            run.game.emit("stolen")
        rival.den = 0


def _idle(run: Run, rival: Creature, away: int) -> None:
    """Stay in view, and now and then move on or look at something close to the contestant."""
    roll = run.rng.bits()
    cell = (run.hero.cell() + (roll % 5 - 2) * COLUMNS + roll % 9 - 4) % CELLS
    if away > 64 or (away > _CLOSE and roll >> 14 == 1):
        walk(run, rival, cell)
    elif roll >> 10 == 0:
        rival.temper = _LEAVING
    elif roll >> 15:
        rival.den = cell


def meet(run: Run, rival: Creature) -> None:
    """Stop for a word with a `rival`, who moves on afterwards."""
    run.caller, rival.temper = rival.seat, _LEAVING
    run.remark |= VISIT


def _replace(run: Run, rival: Creature) -> None:
    """Try for another rival, and for a place just out of sight: mostly, where the way leads."""
    roll = run.rng.bits()
    way = run.hero.facing if run.hero.moving else roll & 3
    cell = (run.hero.cell() + DX[way] * 7 + DY[way] * 5 * COLUMNS) % CELLS
    seat, rival.x = (roll >> 2) % RIVALS, 0  # which stands for nowhere
    for other in run.near:
        if other.x and (other.seat == seat or other.cell() == cell):
            return
    if seat in run.rivals and not BLOCKS[run.land.cells[cell]]:
        rival.seat, rival.den = seat, cell
        rival.go_home()
        rival.temper = max(0, rival.temper)

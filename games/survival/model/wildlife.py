"""The animals.

One animal takes its turn each tick. A turn moves it a whole cell at once, and `Creature.lag` says
how far behind that it is seen, and can be hit, until its next. A charge has two turns for one.
"""

from micropython import const

from .hunting import fall
from .land import COLUMNS, DX, DY, EAST, GROUND, NORTH, POND, SOUTH, WEST
from .run import (
    ASLEEP,
    AWAKE,
    HUNGER,
    LITTER,
    NO_NEED,
    RUSH,
    SLEEP,
    THIRST,
    TURN,
    Creature,
    Run,
)

_SHY = const(40)  # pixels from the contestant at which a small animal bolts
_LURE = const(112)  # and from a trap at which it smells the bait
_WARNING = const(4)  # half turns of pawing the ground before a charge
_TOWARDS = const(1)
_ANYWHERE = const(0)
AWAY = -1


def take_turn(run: Run, animal: Creature) -> None:
    hero, bite = run.hero, run.kinds.bite[animal.kind]
    if not animal.health:
        return
    if animal.live(TURN, run.clock) != NO_NEED:
        fall(run, animal)
    if animal.charge or not animal.health:
        return
    away, animal.moving = animal.away(hero.x, hero.y), 0
    if not animal.temper and not animal.rest:
        if not bite:
            animal.temper = -2 if away < _SHY and not hero.rest else 0
        # A fighter takes offence from farther off each day, and most of all at night.
        elif away < 36 + run.day * 2 + (16 if run.is_night() else 0):
            if not run.by_fire(hero.x, hero.y, 2) and hero.cell() != run.shelter:
                animal.temper = 8
    if run.by_fire(animal.x, animal.y, 3):
        animal.rest = AWAKE
        walk(run, animal, run.fire, AWAY)
    elif animal.temper < 0:
        animal.temper += 1
        walk(run, animal, hero.cell(), AWAY)
    elif animal.temper:
        animal.temper -= 1
        if away < 64 and min(abs(hero.x - animal.x), abs(hero.y - animal.y)) < 12:
            animal.facing = way_to(hero.x - animal.x, hero.y - animal.y)
            animal.charge = RUSH + _WARNING
            run.game.emit("grunt")
        else:
            walk(run, animal, hero.cell())
    else:
        _live(run, animal)


def charge(run: Run, animal: Creature) -> None:
    """Take half a turn of a charge, which goes straight on wherever the contestant has gone."""
    hero = run.hero
    animal.charge -= 1
    animal.moving = 0
    if animal.charge >= RUSH:
        return
    x, y = animal.x + DX[animal.facing] * 16, animal.y + DY[animal.facing] * 16
    if animal.away(hero.x, hero.y) < 13:
        animal.charge, animal.temper = 0, -20
        for need in range(3):
            hero.gain(need, -(run.kinds.bite[animal.kind][need] * (10 + run.day) // 10))
        hero.rest, run.bite = AWAKE, 0
        run.game.emit("bitten")
    elif animal.charge and not (run.land.blocks(x, y) or run.by_fire(x, y, 2)):
        animal.x, animal.y = x, y
        animal.moving = 2
    else:
        animal.charge, animal.temper = 0, 0
        animal.rest = ASLEEP
        if not hero.rest:
            run.film("dodge", 3)
            run.game.award("matador")


def _live(run: Run, animal: Creature) -> None:
    food, water, sleep = animal.levels
    full = animal.full
    if animal.rest:
        if sleep >= full[SLEEP] or food <= full[HUNGER] // 10 or water <= full[THIRST] // 10:
            animal.rest = AWAKE
        return
    ground = GROUND[run.land.cells[animal.cell()]]
    at_home = ground == run.kinds.ground[animal.kind]
    goal = animal.den
    uses, lying = run.items.use, run.litter.items
    for slot in range(0 if run.kinds.bite[animal.kind] else LITTER):
        if uses[lying[slot]] == "trap":
            x, y = run.litter_x[slot], run.litter_y[slot]
            if animal.away(x, y) < _LURE:
                goal, at_home = (y >> 4) * COLUMNS + (x >> 4), False
    if ground == POND and water < full[THIRST] - full[THIRST] // 8:
        animal.gain(THIRST, animal.points[THIRST] // 4 + 1)
        return
    if water < full[THIRST] // 2:
        nearest = 999
        for pond in run.land.ponds:
            away = animal.away(pond % COLUMNS * 16, pond // COLUMNS * 16)
            if away < nearest:
                goal, nearest = pond, away
    elif at_home and food < full[HUNGER] - full[HUNGER] // 4:
        animal.gain(HUNGER, animal.points[HUNGER] // 8 + 1)  # it grazes
        return
    elif sleep < full[SLEEP] // 3:
        animal.rest = ASLEEP
        return
    elif at_home:
        if not run.rng.bits() & 3:
            walk(run, animal, 0, _ANYWHERE)
        return
    walk(run, animal, goal)


def way_to(across: int, down: int) -> int:
    if abs(across) > abs(down):
        return EAST if across > 0 else WEST
    return SOUTH if down > 0 else NORTH


def walk(run: Run, animal: Creature, cell: int, sign: int = _TOWARDS) -> None:
    """Step towards a `cell`, away from it or anywhere. Blocked, or kept off by fire, turn aside."""
    across, down = cell % COLUMNS - (animal.x >> 4), cell // COLUMNS - (animal.y >> 4)
    facing = way_to(across * sign, down * sign)
    for attempt in range(3):
        if attempt or sign == _ANYWHERE:
            facing = run.rng.bits() & 3
        x, y = animal.x + DX[facing] * 16, animal.y + DY[facing] * 16
        if animal in run.near:  # a rival, who minds no fire but keeps off the other
            is_free = run.near[0].away(x, y) and run.near[1].away(x, y)
        else:
            is_free = sign == AWAY or not run.by_fire(x, y, 3)
        if is_free and not run.land.blocks(x, y):
            animal.x, animal.y = x, y
            animal.facing, animal.moving = facing, 1
            return

"""The animals, and what is thrown at them.

One animal takes its turn each tick. A turn moves it a whole cell at once, and `Creature.lag` says
how far behind that it is seen, and can be hit, until its next.
"""

from micropython import const

from .creatures import ASLEEP, AWAKE, HUNGER, NO_NEED, SLEEP, THIRST, TURN, Creature
from .items import NEW, lay
from .land import BLOCKS, COLUMNS, DX, DY, EAST, GROUND, NORTH, POND, SOUTH, WEST
from .run import DAY, Run

_SHY = const(40)  # pixels from the contestant at which a small animal bolts
_REACH = const(18)
_TOWARDS = const(1)
_ANYWHERE = const(0)
_AWAY = const(-1)


def take_turn(run: Run, animal: Creature) -> None:
    hero, bite = run.hero, run.kinds.bite[animal.kind]
    away = max(abs(hero.x - animal.x), abs(hero.y - animal.y))
    animal.moving = 0
    if not animal.health:
        if run.clock % DAY < TURN:  # at dawn the crew lets another loose
            animal.health = run.kinds.health[animal.kind]
            animal.rest, animal.temper = AWAKE, 0
            animal.go_home()
            for need in range(3):
                animal.levels[need] = animal.full[need]
        return
    if animal.live(TURN, run.clock) != NO_NEED:
        _fall(run, animal)
        return
    if not animal.temper and not animal.rest:
        if not bite:
            animal.temper = -2 if away < _SHY and not hero.rest else 0
        # A fighter takes offence from farther off each day, and most of all at night.
        elif away < 14 + run.clock // DAY * 3 + (16 if run.is_night() else 0):
            if not run.by_fire(hero.x, hero.y, 2):
                animal.temper = 8
                run.game.emit("grunt")
    if run.by_fire(animal.x, animal.y, 3):
        animal.rest = AWAKE
        _walk(run, animal, run.fire % COLUMNS * 16 + 8, run.fire // COLUMNS * 16 + 8, _AWAY)
    elif animal.temper < 0:
        animal.temper += 1
        _walk(run, animal, hero.x, hero.y, _AWAY)
    elif animal.temper and away <= _REACH:
        animal.temper = -20
        for need in range(len(bite)):
            hero.gain(need, -(bite[need] * (10 + run.clock // DAY) // 10))
        hero.rest, run.cast = AWAKE, 0
        run.game.emit("bitten")
    elif animal.temper:
        animal.temper -= 1
        _walk(run, animal, hero.x, hero.y, _TOWARDS)
    else:
        _tend_needs(run, animal)


def _tend_needs(run: Run, animal: Creature) -> None:
    food, water, sleep = animal.levels
    full = animal.full
    if animal.rest:
        if sleep >= full[SLEEP] or food <= full[HUNGER] // 10 or water <= full[THIRST] // 10:
            animal.rest = AWAKE
        return
    ground = GROUND[run.land.cells[animal.cell()]]
    at_home = ground == run.kinds.ground[animal.kind]
    goal = animal.den
    if ground == POND and water < full[THIRST] - full[THIRST] // 8:
        animal.gain(THIRST, animal.points[THIRST] // 4 + 1)
        return
    if water < full[THIRST] // 2:
        nearest = 999
        for pond in run.land.ponds:
            away = abs(pond % COLUMNS - (animal.x >> 4)) + abs(pond // COLUMNS - (animal.y >> 4))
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
            _walk(run, animal, 0, 0, _ANYWHERE)
        return
    _walk(run, animal, goal % COLUMNS * 16 + 8, goal // COLUMNS * 16 + 8, _TOWARDS)


def _walk(run: Run, animal: Creature, x: int, y: int, sign: int) -> None:
    """Step towards a pixel, away from it or anywhere. Blocked, try another way."""
    across, down = (x - animal.x) * sign, (y - animal.y) * sign
    facing = SOUTH if down > 0 else NORTH
    if abs(across) > abs(down):
        facing = EAST if across > 0 else WEST
    for attempt in range(3):
        if attempt or sign == _ANYWHERE:
            facing = run.rng.bits() & 3
        x, y = animal.x + DX[facing] * 16, animal.y + DY[facing] * 16
        if not BLOCKS[run.land.get(x >> 4, y >> 4)]:
            if sign == _AWAY or not run.by_fire(x, y, 3):
                animal.x, animal.y = x, y
                animal.facing, animal.moving = facing, 1
                return


def _fall(run: Run, animal: Creature) -> None:
    animal.health = animal.moving = 0
    lay(run, run.items.raw_meat, run.kinds.meat[animal.kind], NEW, animal.x, animal.y)


def fly(run: Run) -> None:
    """Move what was thrown, until it lands or hits."""
    slot = run.thrown
    x, y = run.litter_x[slot] + DX[run.aim] * 4, run.litter_y[slot] + DY[run.aim] * 4
    run.flight -= 1
    if BLOCKS[run.land.get(x >> 4, y >> 4)]:
        run.flight = 0
    else:
        run.litter_x[slot], run.litter_y[slot] = x, y
    for index in range(len(run.animals)):
        animal = run.animals[index]
        behind = animal.lag(index, run.clock)
        if animal.health and abs(animal.x - DX[animal.facing] * behind - x) < 11:
            if abs(animal.y - DY[animal.facing] * behind - y) < 11:
                run.flight = 0
                _strike(run, animal, run.litter.items[slot])
                if animal.health <= 0:
                    _fall(run, animal)
                return
    if not run.flight:
        run.game.emit("land")


def _strike(run: Run, animal: Creature, item: int) -> None:
    items = run.items
    crushing, piercing = run.kinds.resists[animal.kind]
    harm = (
        items.crushing[item] * (100 - crushing) + items.piercing[item] * (100 - piercing)
    ) // 100
    run.game.emit("hit" if harm else "clonk")
    animal.health -= harm
    animal.rest = AWAKE
    animal.temper = 12 if run.kinds.bite[animal.kind] else -6

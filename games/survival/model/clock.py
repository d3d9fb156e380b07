"""One tick of island time: needs, animals, rivals, fish, plants, weather and spoilage."""

from micropython import const

from lantern.core.bag import Bag

from .hunting import fly, spring
from .land import CELLS, FOREST, GROUND, MATERIALS, PLANTS, POND
from .rivals import fare, roam
from .run import (
    AWAKE,
    COLD,
    DAY,
    FAIR,
    HEAT,
    HOUR,
    HUNGER,
    LESSON,
    NO_NEED,
    SLEEP,
    SPREADS,
    STORM,
    TAUGHT,
    THIRST,
    TURN,
    Run,
)
from .wildlife import charge, take_turn

_NIBBLE = const(24)  # ticks in which a fish can be reeled in
_CALL = const(50)  # turns for which a rival seeks the contestant out, twice a day
_HALF = const(6)  # of a turn
_HARSH = const(6)  # the day from which the weather takes two points a second, and not one
# By weather: the need that it drains.
_DRAINS = (NO_NEED, THIRST, SLEEP, HUNGER)


def tick(run: Run) -> None:
    game, animals = run.game, run.animals
    ending = run.hero.live(1, run.clock)
    run.clock = clock = run.clock + 1
    turn = clock % TURN
    if turn < len(animals):
        take_turn(run, animals[turn])
        spring(run, animals[turn])
    if turn >= TURN - 2:
        roam(run, run.near[turn - TURN])
    for index in range(turn % _HALF, len(animals), _HALF):
        if animals[index].charge:
            charge(run, animals[index])
            spring(run, animals[index])
    if run.flight:
        fly(run)
    if run.bite == clock:
        game.emit("nibble")
    elif run.bite and clock > run.bite + _NIBBLE:
        run.bite = 0
        game.emit("splash")
    _grow(run, clock * 77 % CELLS)
    if clock % 5 == 0:
        run.exposed = exposure(run)
    if clock % 30 == 0:
        _pass_second(run)
    elif clock % 30 == 1:
        fare(run)
    if ending != NO_NEED:
        run.ending = ending
        run.hero.moving = run.bite = 0
        run.hero.rest = AWAKE
        game.tune = "lost"
    elif clock % HOUR == 0:
        _pass_hour(run)


def _grow(run: Run, cell: int) -> None:
    """A plant or a fishing spot may recover. Each day food does so later, and withers sooner."""
    land = run.land
    kind = land.cells[cell]
    days = 0 if kind >= MATERIALS else run.day
    if land.is_picked(cell):
        if not run.rng.below(6 + days * 4):
            land.set_picked(cell, 0)
    elif kind >= PLANTS and run.rng.bits() & 63 < days * 2:
        land.set_picked(cell, 1)


def _pass_hour(run: Run) -> None:
    if run.hero.rest and not run.is_night() and run.clock % DAY:
        run.film("", -2)
    if run.lesson < TAUGHT and run.clock >= run.lesson * 3 * HOUR and not run.remark:
        run.lesson, run.remark = run.lesson + 1, LESSON
    if run.clock % DAY % (7 * HOUR) == 5 * HOUR and not run.is_night() and run.day > 1:
        run.near[run.clock // HOUR & 1].temper = _CALL
    run.game.tune = tune(run)


def tune(run: Run) -> str:
    return "storm" if run.raging() == STORM else "night" if run.is_night() else "day"


def exposure(run: Run) -> int:
    """Return the weather that the contestant has no cover from just now, or FAIR."""
    weather, hero = run.raging(), run.hero
    if weather == COLD:
        if run.by_fire(hero.x, hero.y, 2):
            return FAIR
    elif weather == FAIR or hero.cell() == run.shelter:
        return FAIR
    if weather == STORM:
        return STORM
    uses, cover = run.items.use, "warm" if weather == COLD else "shade"
    for item in run.bag.items:
        if uses[item] == cover:
            return FAIR
    ground = GROUND[run.land.cells[hero.cell()]]
    return FAIR if weather == HEAT and (ground == FOREST or ground == POND) else weather  # noqa: SIM109


def _pass_second(run: Run) -> None:
    hero = run.hero
    if run.exposed:
        hero.gain(_DRAINS[run.exposed], -1 if run.day < _HARSH else -2)
    if run.rot:
        _age(run, run.bag, run.rot == SPREADS)
        _age(run, run.litter, False)
    lowest = min(hero.share(HUNGER), hero.share(THIRST), hero.share(SLEEP))
    if not hero.rest and (lowest <= 10 or ((lowest <= 25 or run.exposed) and run.clock % 120 == 0)):
        run.game.emit("low")


def _age(run: Run, bag: Bag, spreads: bool) -> None:
    """Spoil what is due. Where rot spreads, each spoiled neighbour takes two more seconds."""
    rotten, spoils = run.items.spoiled_food, run.items.spoils
    items, extras = bag.items, bag.extras
    for slot in range(len(items)):
        if extras[slot] and spoils[items[slot]]:
            if spreads:
                other = slot + 10 if slot < 10 else slot - 10
                near = 1 if items[other] == rotten else 0
                near += slot % 10 > 0 and items[slot - 1] == rotten
                near += slot % 10 < 9 and items[slot + 1] == rotten
                extras[slot] -= near * 2
            if extras[slot] <= run.clock // 30:
                items[slot], extras[slot] = rotten, 0
                run.game.emit("spoil")

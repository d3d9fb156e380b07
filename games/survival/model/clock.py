"""One tick of island time: needs, animals, fish, plants, spoilage and the rivals."""

from micropython import const

from lantern.core.bag import Bag

from .creatures import AWAKE, HUNGER, NO_NEED, SLEEP, THIRST, TURN
from .land import CELLS, PLANTS, SEA
from .run import DAY, HOUR, OUTLASTED, RIVAL, RIVALS, SPREADS, TO_CRAFT, TO_EAT, Run
from .wildlife import fly, take_turn

_NIBBLE = const(24)  # ticks in which a fish can be reeled in


def tick(run: Run) -> None:
    game, land = run.game, run.land
    ending = run.hero.live(1, run.clock)
    run.clock = clock = run.clock + 1
    if clock % TURN < len(run.animals):
        take_turn(run, run.animals[clock % TURN])
    if run.flight:
        fly(run)
    if run.cast == clock:
        game.emit("nibble")
    elif run.cast and clock > run.cast + _NIBBLE:
        run.cast = 0
        game.emit("splash")
    # One cell a tick may regrow or wither, fish included. Both get worse by the day.
    cell = clock * 77 % CELLS
    if land.cells[cell] >= PLANTS or land.cells[cell] == SEA:
        if land.is_picked(cell):
            if not run.rng.below(6 + clock // DAY * 3):
                land.set_picked(cell, 0)
        elif run.rng.bits() & 63 < clock // DAY * 6:
            land.set_picked(cell, 1)
    if clock % 30 == 0:
        _pass_second(run)
    if ending == NO_NEED and clock % HOUR == 0:
        game.tune = "night" if run.is_night() else "day"
        if clock % DAY == 0:
            game.wants_save = True
        # From the second day on, one rival drops out each day, between ten and five.
        out = RIVALS + 1 - run.rivals
        if clock == out * DAY + (4 + (run.seed + out * 5) % 8) * HOUR:
            run.rivals -= 1
            run.remark = RIVAL
            ending = NO_NEED if run.rivals else OUTLASTED
    if ending != NO_NEED:
        run.ending = ending
        run.hero.moving = run.cast = 0
        run.hero.rest = AWAKE
        game.tune = "won" if ending == OUTLASTED else "lost"


def _pass_second(run: Run) -> None:
    hero = run.hero
    if run.rot:
        _age(run, run.bag, run.rot == SPREADS)
        _age(run, run.litter, False)
    lowest = min(hero.share(HUNGER), hero.share(THIRST), hero.share(SLEEP))
    if not hero.rest and (lowest <= 10 or (lowest <= 25 and run.clock % 120 == 0)):
        run.game.emit("low")
    if TO_EAT <= run.lesson <= TO_CRAFT and hero.share(SLEEP) <= 50 and not run.remark:
        run.lesson = TO_CRAFT  # the lesson on sleep cannot wait for the one on eating
        run.learn(TO_CRAFT)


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

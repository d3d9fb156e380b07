"""What the A button does."""

from micropython import const

from .items import consume, eat, lay, slot_for, stow, throw
from .land import COLUMNS, DX, DY
from .plan import Plan
from .rivals import meet
from .run import DAY, Run

_BURNS = const(2400)  # ticks, for a new fire. A stick adds half as many


def perform(run: Run, plan: Plan) -> None:
    """Carry out a `plan`."""
    bag, hero = run.bag, run.hero
    verb, item = plan.verb, plan.item
    target = plan.target
    if verb == "gather":
        stow(run, item, run.items.gives[item])
        run.land.set_picked(target, 1)
        run.film("gather")
    elif verb == "talk":
        meet(run, run.near[target])
    elif verb == "open":
        run.crate = 0
        run.film(run.deed)
    elif verb == "sleep":
        run.lie_down()
    elif verb == "take":
        extra, count = run.litter.extras[target], run.litter.counts[target]
        while slot_for(run, item, count, extra) < 0:
            count -= 1
        stow(run, item, run.litter.take(target, count), extra)
    elif verb == "drink":
        consume(run, item)
    elif verb == "eat":
        eat(run, bag.selected)
    elif verb == "fill":
        bag.extras[bag.selected] = run.items.gives[item]
        run.game.emit("splash")
    elif verb == "throw":
        throw(run, bag.selected)
    elif verb == "cast":
        run.bite = run.clock + 30 + run.rng.below(60 + run.day * 20)
        run.game.emit("splash")
    elif verb == "reel":
        run.bite = 0
        run.land.set_picked(hero.cell() + DY[hero.facing] * COLUMNS + DX[hero.facing], 1)
        stow(run, run.items.raw_fish, run.items.gives[bag.items[bag.selected]])
        run.film("fish", 1)
    elif verb == "cook":
        bag.take(bag.selected)
        stow(run, run.items.cooks[item], 1)
        run.film("cook")
    elif verb:
        bag.take(bag.selected)
        if verb == "stoke":
            run.fire_until = min(run.fire_until + _BURNS // 2, run.clock + DAY)
        elif verb == "light":
            run.fire, run.fire_until = target, run.clock + _BURNS
        elif verb == "pitch":
            run.shelter = target
        else:
            lay(run, item, 1, 0, hero.x & ~15 | 8, hero.y & ~15 | 8)
        run.game.emit("craft")
    else:
        run.bite = 0  # a line reeled in too early comes back empty
        run.game.emit("deny")

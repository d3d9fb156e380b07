"""Things carried and dropped: weight, freshness, eating and crafting."""

from micropython import const

from lantern.core.bag import Bag

from .run import HUNGER, LITTER, SLEEP, SLOTS, THIRST, Run

TOO_HEAVY = -1
_NO_SLOT = const(-2)
NEW = -1  # the extra of something that has not been in a bag
FLIGHT = 14  # ticks
DRY = b"Empty: fill it at a pond"


def weight(run: Run) -> int:
    """Return the backpack's weight, in hundredths of a kilogram."""
    bag, weights = run.bag, run.items.weight
    total = 0
    for slot in range(SLOTS):
        total += weights[bag.items[slot]] * bag.counts[slot]
    return total


def slot_for(run: Run, item: int, count: int, extra: int = NEW) -> int:
    """Return where these would go, or TOO_HEAVY, or -2 if no slot is free."""
    items, bag = run.items, run.bag
    if weight(run) + items.weight[item] * count > run.kinds.carry[run.hero.kind]:
        return TOO_HEAVY
    life = items.spoils[item] if run.rot else 0
    free = _NO_SLOT
    for slot in range(SLOTS - 1, -1, -1):
        if not bag.items[slot]:
            free = slot
        elif bag.items[slot] == item and bag.counts[slot] + count <= items.stack[item]:
            # New food joins a stack only if it would still last nine tenths of its time.
            left = bag.extras[slot] - run.clock // 30
            if not life or extra == bag.extras[slot] or (extra == NEW and left * 10 > life * 9):
                return slot
    return free


def stow(run: Run, item: int, count: int, extra: int = NEW) -> None:
    """Put things in the backpack, or at the contestant's feet if they do not fit."""
    slot = slot_for(run, item, count, extra)
    if slot < 0:
        lay(run, item, count, extra, run.hero.x, run.hero.y)
    else:
        _fill(run, run.bag, slot, item, count, extra)
    run.game.emit("pick")


def lay(run: Run, item: int, count: int, extra: int, x: int, y: int) -> int:
    """Leave things on the ground, and return their slot. The crew tidies the farthest away."""
    best = farthest = 0
    for slot in range(LITTER):
        away = abs(run.litter_x[slot] - x) + abs(run.litter_y[slot] - y)
        if not run.litter.items[slot]:
            away = 9999
        if away > farthest:
            best, farthest = slot, away
    run.litter.take(best, 255)
    _fill(run, run.litter, best, item, count, extra)
    run.litter_x[best], run.litter_y[best] = x, y
    return best


def _fill(run: Run, bag: Bag, slot: int, item: int, count: int, extra: int) -> None:
    if not bag.items[slot]:
        life = run.items.spoils[item] if run.rot else 0
        if extra == NEW and life:
            # Not `between`: its two more calls would be too deep for a board.
            extra = run.clock // 30 + life + run.rng.bits() % (life // 10 * 2 + 1) - life // 10
        bag.items[slot], bag.extras[slot] = item, max(0, extra)
    bag.counts[slot] += count


def edible(run: Run, item: int) -> bool:
    items = run.items
    return bool(items.food[item] or items.hydration[item] or items.stimulant[item])


def wants(run: Run, item: int) -> bool:
    """Is there room for half of the points that an item mostly gives?"""
    items, hero = run.items, run.hero
    most = max(items.food[item], items.hydration[item], items.stimulant[item])
    need = (
        HUNGER if most == items.food[item] else THIRST if most == items.hydration[item] else SLEEP
    )
    return (
        hero.share(need, hero.points[need]) + min(most, hero.points[need]) // 2 < hero.points[need]
    )


def consume(run: Run, item: int) -> None:
    items = run.items
    run.hero.gain(HUNGER, items.food[item])
    run.hero.gain(THIRST, items.hydration[item])
    run.hero.gain(SLEEP, items.stimulant[item])
    run.game.emit("eat" if items.food[item] else "drink")


def eat(run: Run, slot: int) -> bytes:
    """Eat or sip from a slot. Return the reason why not, if there is one."""
    bag = run.bag
    item = bag.items[slot]
    if run.items.use[item] == "sip":
        if not bag.extras[slot]:
            return DRY
        bag.extras[slot] -= 1
        item = run.items.water
    elif edible(run, item):
        bag.take(slot)
    else:
        return b"That is not fit to eat"
    consume(run, item)
    return b""


def throw(run: Run, slot: int) -> None:
    bag, hero = run.bag, run.hero
    run.thrown = lay(run, bag.items[slot], 1, bag.extras[slot], hero.x, hero.y)
    run.aim, run.flight = hero.facing, FLIGHT
    bag.take(slot)
    run.game.emit("throw")

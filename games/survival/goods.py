"""Things carried and dropped: weight, freshness, eating and crafting.

A slot's extra is a canteen's sips, or for food that will spoil 4096 x the second at which it
does + the seconds that it lasts in all.
"""

from __future__ import annotations

from micropython import const

from .state import COLUMNS, LITTER, learn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.core.bag import Bag

    from .state import Run

# Why something cannot be done: each is a number of hud.HINTS. 3 and 4 are a recipe's lack of an
# item and of a fire.
_HEAVY = const(1)
_NO_SLOT = const(2)
_INEDIBLE = const(5)
_DRY = const(6)


class Goods:
    def __init__(self, game: Any, run: Run) -> None:
        self._game = game
        self.run = run
        self.items = game.items
        self.limit: int = game.kinds.carry[run.hero.kind]
        self.gained = 0  # the last item put in the backpack

    def weight(self) -> int:
        """Return the backpack's weight, in hundredths of a kilogram."""
        bag, total = self.run.bag, 0
        for slot in range(20):
            total += self.items.weight[bag.items[slot]] * bag.counts[slot]
        return total

    def slot_for(self, item: int, count: int, extra: int = -1) -> int:
        """Return where these would go, or minus the reason why not. New things have no extra."""
        run, items = self.run, self.items
        bag = run.bag
        if self.weight() + items.weight[item] * count > self.limit:
            return -_HEAVY
        life = items.spoils[item] if run.rot else 0
        free = -_NO_SLOT
        for slot in range(19, -1, -1):
            if not bag.items[slot]:
                free = slot
            elif bag.items[slot] == item and bag.counts[slot] + count <= items.stack[item]:
                # New food joins a stack only if it would still last nine tenths of its time.
                left = (bag.extras[slot] >> 12) - run.clock // 30
                if not life or extra == bag.extras[slot] or (extra < 0 and left * 10 > life * 9):
                    return slot
        return free

    def stow(self, item: int, count: int, extra: int = -1) -> None:
        """Put things in the backpack, or at the contestant's feet if they do not fit."""
        bag, hero = self.run.bag, self.run.hero
        slot = self.slot_for(item, count, extra)
        if slot < 0:
            self.lay(item, count, extra, hero.x, hero.y)
        else:
            self._fill(bag, slot, item, count, extra)
        self.gained = item
        self._game.emit("pick")

    def lay(self, item: int, count: int, extra: int, x: int, y: int) -> int:
        """Leave things on the ground, and return their slot. The crew tidies the farthest away."""
        run = self.run
        best = farthest = 0
        for slot in range(LITTER):
            spot = run.spots[slot]
            away = (
                abs((spot & 1023) - x) + abs((spot >> 10) - y) if run.litter.items[slot] else 9999
            )
            if away > farthest:
                best, farthest = slot, away
        run.litter.take(best, 255)
        self._fill(run.litter, best, item, count, extra)
        run.spots[best] = x + (y << 10)
        return best

    def _fill(self, bag: Bag, slot: int, item: int, count: int, extra: int) -> None:
        run = self.run
        if not bag.items[slot]:
            life = self.items.spoils[item] if run.rot else 0
            if extra < 0 and life:
                # Not `between`: its two more calls would be too deep for a board.
                life += run.rng.bits() % (life // 10 * 2 + 1) - life // 10
                extra = run.clock // 30 + life << 12 | life
            bag.items[slot], bag.extras[slot] = item, max(0, extra)
        bag.counts[slot] += count

    def edible(self, item: int) -> bool:
        items = self.items
        return bool(items.food[item] or items.hydration[item] or items.stimulant[item])

    def consume(self, item: int) -> None:
        for need in range(3):
            self.run.hero.gain(need, self.items.points[need][item])
        self._game.emit("eat" if self.items.food[item] else "drink")
        learn(self.run, 2 if self.items.food[item] else 1)

    def eat(self, slot: int) -> int:
        """Eat or sip from a slot. Return 0, or the reason why not."""
        bag = self.run.bag
        item = bag.items[slot]
        if self.items.use[item] == 2:
            if not bag.extras[slot]:
                return _DRY
            bag.extras[slot] -= 1
            item = self.items.water
        elif self.edible(item):
            bag.take(slot)
        else:
            return _INEDIBLE
        self.consume(item)
        return 0

    def by_fire(self, x: int, y: int, reach: int = 1) -> bool:
        """Is a fire burning within so many cells of a pixel?"""
        run = self.run
        return (
            run.clock < run.fire_until
            and abs((x >> 4) - run.fire % COLUMNS) <= reach
            and abs((y >> 4) - run.fire // COLUMNS) <= reach
        )

    def craft(self, recipe: int) -> None:
        row = self._game.recipes[recipe]
        for at in range(2, len(row)):
            self.run.bag.remove(row[at])
        self.stow(row[0], 1)
        self._game.emit("craft")

    def throw(self, slot: int) -> None:
        run = self.run
        bag, hero = run.bag, run.hero
        run.aim = self.lay(bag.items[slot], 1, bag.extras[slot], hero.x, hero.y) * 4 + hero.facing
        run.flight = 14
        bag.take(slot)
        self._game.emit("throw")

    def figure(self, slot: int) -> int:
        """Return the number on a slot: a canteen's sips, a count above one, or -1."""
        bag = self.run.bag
        if self.items.use[bag.items[slot]] == 2:
            return bag.extras[slot]
        return bag.counts[slot] if bag.counts[slot] > 1 else -1

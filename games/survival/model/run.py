"""One contestant's time on one island."""

from __future__ import annotations

from lantern.core.bag import Bag
from lantern.core.rng import Random

from .creatures import NO_NEED, Creature
from .land import COLUMNS, Land

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rules import Rules

    from .tables import Items, Kinds, Recipes

HOUR = 200  # ticks
DAY = 24 * HOUR  # each starts at six in the morning
RIVALS = 9
SLOTS = 20
LITTER = 8  # the most things that lie on the ground

KEEPS, SPOILS, SPREADS = range(3)  # what food does
OUTLASTED = 3  # the ending that is no need running out
LESSON, RIVAL = 1, 2  # what the host may have to say
TO_DRINK, TO_EAT, TO_CRAFT, TO_SLEEP, TAUGHT = range(1, 6)  # the lessons, as story.txt numbers them


class Run:
    def __init__(self, game: Rules, items: Items, kinds: Kinds, recipes: Recipes) -> None:
        self.game, self.items, self.kinds, self.recipes = game, items, kinds, recipes
        self.seed, self.rot = 0, KEEPS
        self.rng = Random(0)
        self.land = Land()
        self.hero = Creature(kinds, kinds.cast[0])
        self.animals: list[Creature] = []
        self.bag = Bag(SLOTS, bytes(items.stack))  # a slot's extra: sips, or the second it spoils
        self.litter = Bag(LITTER, self.bag.limits)  # what lies on the ground
        self.litter_x, self.litter_y = [0] * LITTER, [0] * LITTER
        self.clock = self.wake_at = 0
        self.rivals = RIVALS
        self.ending = NO_NEED  # the need that ran out, or OUTLASTED
        self.lesson, self.remark = TO_DRINK, LESSON
        self.shelter = self.fire = 0  # their cells
        self.fire_until = 0
        self.cast = 0  # when the fish will bite
        self.flight = self.thrown = self.aim = 0  # a throw's ticks left, slot of litter, and way
        self.gained = 0  # the last item put in the backpack

    def begin(self, seed: int, kind: int, rot: int) -> None:
        """Make everyone, and hand over an empty canteen. generate.py gives them their places."""
        kinds = self.kinds
        self.seed, self.rot = seed, rot
        self.rng = Random(seed + 100000)  # not the island's own sequence
        self.hero = Creature(kinds, kind)
        for animal in range(len(kinds)):
            self.animals += [Creature(kinds, animal) for _ in range(kinds.count[animal])]
        self.bag.items[1], self.bag.counts[1] = self.items.canteen, 1

    def is_night(self) -> bool:
        return self.clock % DAY >= 15 * HOUR

    def by_fire(self, x: int, y: int, reach: int = 1) -> bool:
        """Is a fire burning within so many cells of a pixel?"""
        return (
            self.clock < self.fire_until
            and abs((x >> 4) - self.fire % COLUMNS) <= reach
            and abs((y >> 4) - self.fire // COLUMNS) <= reach
        )

    def learn(self, lesson: int) -> None:
        """If this is the lesson in hand, have the host give the next."""
        if self.lesson == lesson and not self.remark:
            self.lesson, self.remark = lesson + 1, LESSON

    def snapshot(self) -> object:
        return (
            (self.seed, self.rot, self.clock, self.lesson, self.rivals, self.remark, self.wake_at),
            (self.fire, self.fire_until, self.shelter, self.cast, self.flight, self.rng.state),
            [(c.x, c.y, c.rest, c.health, c.temper, c.levels) for c in [self.hero] + self.animals],
            [(bag.items, bag.counts, bag.extras, bag.selected) for bag in (self.bag, self.litter)],
            (self.litter_x, self.litter_y, self.land.picked, self.land.seen),
        )

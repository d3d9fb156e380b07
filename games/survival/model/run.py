"""One contestant's time on one island, and all who share it."""

from __future__ import annotations

from lantern.core.bag import Bag
from lantern.core.rng import Random

from .land import COLUMNS, SOUTH, Land

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.rules import Rules

    from .show_tables import Cast, Episodes
    from .tables import Items, Kinds

HOUR = 200  # ticks
DAY = 24 * HOUR  # each starts at six in the morning
RIVALS = 9
SLOTS = 20
LITTER = 8  # the most things that lie on the ground

KEEPS, SPREADS = 0, 2  # what food does. At 1 it spoils, but alone
FAIR, HEAT, STORM, COLD = range(4)  # the weather
REMEDIES = (b"", b"Scorching! Find shade", b"Storm! Get into a shelter", b"Freezing! Get to a fire")
OUTLASTED, RUNNER_UP = 3, 4  # the endings that are no need running out
LESSON, PRIZE, VISIT, FAINTED = 1, 2, 4, 8  # what there is to be said: any of these bits
TAUGHT = 5  # the last of the lessons, as story.txt numbers them

HUNGER, THIRST, SLEEP = range(3)
NO_NEED = -1
AWAKE, ASLEEP, SHELTERED = range(3)  # each halves the pace of hunger and thirst again
TURN = 12  # the ticks between an animal's turns: see wildlife.py
RUSH = 7  # the last so many half turns of a charge are the run itself


class Creature:
    """The contestant, an animal, or a rival who is near.

    A full level is 4 x points x ticks to fainting, and a waking tick takes 4 x points. So the
    countdown is exact, with no remainder to drift, at a half and a quarter of the pace too.
    """

    seat = 0  # a rival's

    def __init__(self, kinds: Kinds, kind: int) -> None:
        self.kind = kind
        self.points, self.full = kinds.points[kind], kinds.full[kind]
        self.recovery = kinds.recovery[kind] * 30  # the ticks of a full sleep
        self.levels = list(self.full)
        self.health = kinds.health[kind]
        self.x = self.y = self.den = 0
        self.facing, self.rest = SOUTH, AWAKE
        self.moving = 0  # 1 at a walk, and 2 at a charge
        self.temper = 0  # turns left of making for the contestant, or below 0 of flight
        self.charge = 0  # half turns left

    def cell(self) -> int:
        return (self.y >> 4) * COLUMNS + (self.x >> 4)

    def away(self, x: int, y: int) -> int:
        """Return the distance to a pixel, along the farther axis."""
        return max(abs(x - self.x), abs(y - self.y))

    def go_home(self) -> None:
        self.x, self.y = self.den % COLUMNS * 16 + 8, self.den // COLUMNS * 16 + 8

    def lag(self, index: int, clock: int) -> int:
        """Return how many pixels short of its x and y it still is. `index` is its turn's tick."""
        return (
            self.moving
            and 16 - ((clock - index) % (TURN // self.moving) + 1) * self.moving * 4 // 3
        )

    def live(self, ticks: int, clock: int) -> int:
        """Let ticks pass, from `clock` on. Return the need that has run out, or NO_NEED."""
        levels, points = self.levels, self.points
        pace = ticks * 4 >> self.rest
        levels[HUNGER] -= points[HUNGER] * pace
        levels[THIRST] -= points[THIRST] * pace
        if self.rest:
            # The remainder is dealt out by the clock: any `span` ticks in a row give one full bar.
            full, span = self.full[SLEEP], self.recovery
            odd, phase = full % span, clock % span
            gain = full // span * ticks + odd * (phase + ticks) // span - odd * phase // span
            levels[SLEEP] = min(full, levels[SLEEP] + gain * self.rest)
        else:
            levels[SLEEP] -= points[SLEEP] * pace
        for need in range(3):
            if levels[need] <= 0:
                return need
        return NO_NEED

    def gain(self, need: int, points: int) -> None:
        """Add points to a need, up to full, or take them off."""
        full, most = self.full[need], self.points[need]
        level = self.levels[need] + max(-most, min(most, points)) * (full // most)
        self.levels[need] = max(0, min(full, level))

    def share(self, need: int, whole: int = 100) -> int:
        """Return a level out of `whole`, rounded up."""
        return -(-self.levels[need] // (self.full[need] // whole + 1))


class Score:
    """How a run went."""

    score = day = ending = seed = island = 0
    name = b""


class Run:
    # Only a run needs these tables, which are read on arrival.
    cast: Cast
    episodes: Episodes

    def __init__(self, game: Rules, items: Items, kinds: Kinds) -> None:
        self.game, self.items, self.kinds = game, items, kinds
        self.seed, self.island, self.rot = 0, 0, KEEPS
        self.rng = Random(0)
        self.land = Land()
        self.hero = Creature(kinds, kinds.cast[0])
        self.animals: list[Creature] = []
        self.near = [Creature(kinds, kinds.cast[0]) for _ in range(2)]  # see rivals.py
        self.caller = self.met = 0  # the seat of who is speaking; a bit for each one today
        self.rivals = list(range(RIVALS))  # the seats of those who are still in
        self.levels = bytearray([100] * (RIVALS * 3))  # by seat and need: from 100 points
        self.grit = bytearray(RIVALS)  # by seat: for how many days they cope, in this run
        self.trust = [0] * RIVALS  # by seat: what each thinks of the contestant, in or out
        self.bag = Bag(SLOTS, bytes(items.stack))  # a slot's extra: sips, or the second it spoils
        self.litter = Bag(LITTER, self.bag.limits)  # what lies on the ground
        self.litter_x, self.litter_y = [0] * LITTER, [0] * LITTER
        self.clock = self.day = 0  # the day that the host last opened
        self.ending = NO_NEED  # the need that ran out, or how the finale went
        self.lesson, self.remark = 1, LESSON
        self.weather = self.forecast = self.exposed = FAIR  # today, tomorrow, and what hurts now
        self.ratings = 0
        self.episode = self.goal = b""  # today's: its name, and its line on the screen
        self.deed, self.left = "", 0  # what it asks for, and how many more times
        self.aired = 0  # a bit for each episode so far
        self.shelter = self.fire = self.crate = 0  # their cells
        self.fire_until = 0
        self.bite = 0  # when the fish will bite
        self.flight = self.thrown = self.aim = 0  # a throw's ticks left, slot of litter, and way

    def is_dawn(self) -> bool:
        """Is a new day to be opened? The last one's remarks come first."""
        return self.clock >= self.day * DAY and not (self.remark and self.day)

    def is_night(self) -> bool:
        return self.clock % DAY >= 15 * HOUR

    def raging(self) -> int:
        """Return the weather of this hour. Heat comes at midday, and the others by night."""
        if self.weather == HEAT:
            return HEAT if 4 * HOUR <= self.clock % DAY < 11 * HOUR else FAIR
        return self.weather if self.is_night() else FAIR

    def by_fire(self, x: int, y: int, reach: int = 1) -> bool:
        """Is a fire burning within so many cells of a pixel?"""
        return (
            self.clock < self.fire_until
            and abs((x >> 4) - self.fire % COLUMNS) <= reach
            and abs((y >> 4) - self.fire // COLUMNS) <= reach
        )

    def unrest(self) -> bytes:
        """Return why the contestant cannot fall asleep, or sleep on. Empty means that they can."""
        hero = self.hero
        if self.exposed > HEAT:
            return REMEDIES[self.exposed]
        if hero.share(HUNGER) <= 10:
            return b"Too hungry to sleep"
        if hero.share(THIRST) <= 10:
            return b"Too thirsty to sleep"
        if hero.share(SLEEP) > (99 if hero.rest else 85) and self.raging() <= HEAT:
            return b"Too wide awake to sleep"  # but a foul night can be slept through
        return b""

    def lie_down(self) -> None:
        self.hero.rest = SHELTERED if self.hero.cell() == self.shelter else ASLEEP
        self.hero.moving = self.bite = 0
        self.game.emit("yawn")

    def supply(self, seat: int, need: int, points: int) -> None:
        """Add `points` to a `need` of the rival in a `seat`, or take them off."""
        self.levels[seat * 3 + need] = max(0, min(100, self.levels[seat * 3 + need] + points))

    def film(self, deed: str, stars: int = 0) -> None:
        """The cameras saw a `deed`. It moves the ratings, and may count for today's challenge."""
        self.ratings = max(0, min(99, self.ratings + stars))
        if stars > 1:
            self.game.emit("cheer")
        if self.left and deed == self.deed:
            self.left -= 1
            if not self.left:
                self.remark |= PRIZE

    def snapshot(self) -> object:
        """The dice stand for the animals and the rivals, who roll them at every turn."""
        hero, bag = self.hero, self.bag
        return self.clock, self.rng.state, self.ratings, hero.x, hero.y, hero.levels, bag.counts

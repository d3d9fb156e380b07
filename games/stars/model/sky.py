"""What every round has: the boat, the things in the air, the streak and the score.

`Festival` and `Night` add to it: they decide what falls, and when the round is won.
"""

from micropython import const

from lantern.core.pad import Pad
from lantern.core.rules import Rules

from .boat import BASKET_Y, MAGNET, POWER_TICKS, SHIELD, Boat
from .things import BLAST, BURST, PHEW, PUFF, STAR, Kind, Thing

LIVES = const(3)
GRACE = const(90)  # ticks after a hit in which nothing else can hurt
BLOCKED = const(7)  # and after a blow that the shield has taken
TOP_MULTIPLIER = const(5)
TOP_SCORE = const(999_999)

# Each catch of a streak plays the next of these, and the last raises the multiplier.
_SCALE = ("note1", "note2", "note3", "note4", "note5", "note6", "note7", "scale")
_POWERS = ("shield", "haste", "magnet")


class Sky:
    """A round of `game`. It has `room` for so many of each kind, so that play allocates nothing."""

    goal = 0
    dawn = 0  # the tick at which it ends, if there is one
    current = 0  # the speed at which the water carries the boat
    is_misty = False

    def __init__(self, game: Rules, room: list[tuple[Kind, int]]) -> None:
        self.game, self.boat = game, Boat()
        self.things: list[Thing] = []
        self.of_kind: dict[Kind, list[Thing]] = {}
        for kind, count in room + [(PUFF, 2)]:
            self.of_kind[kind] = [Thing(kind) for _ in range(count)]
            self.things += self.of_kind[kind]
        self.frozen = 0  # ticks for which all stands still, so that a hit is felt
        self.ticks = self.stars = self.score = self.streak = self.hits = self.near_misses = 0
        self.lives, self.multiplier = LIVES, 1
        self._tasted = [False] * len(_POWERS)

    def step(self, pad: Pad) -> None:
        """Advance by a tick, with the buttons of `pad`."""
        if self.frozen:
            self.frozen -= 1
            return
        self.ticks += 1
        self.boat.steer(pad, self.current, self.game)
        self.direct(pad)
        if self.boat.power == MAGNET:
            self._attract()
        for thing in self.things:  # the hot loop: it calls nothing for a thing that merely falls
            if thing.alive:
                thing.fine_y = fine = thing.fine_y + thing.vy
                thing.y = y = fine // 100
                if thing.vx:
                    thing.fine_x = fine = thing.fine_x + thing.vx
                    thing.x = fine // 100
                if y >= thing.kind.acts_from:
                    thing.kind.act(thing, self)

    def direct(self, pad: Pad) -> None:
        """Override this to send down whatever is due in this tick."""

    def progress(self) -> int:
        """Return how much of the `goal` is done."""
        return self.stars

    def heap(self) -> int:
        """Return how full the basket looks, from 0 to 3."""
        return 3 if self.stars > 40 else (self.stars + 19) // 20

    def won(self) -> bool:
        return 0 < self.goal <= self.stars

    def lost(self) -> bool:
        return not self.lives

    def spawn(self, kind: Kind, x: int, y: int, vx: int = 0, vy: int = 0, pose: int = -1) -> bool:
        """Put a thing of a `kind` in the air, and return whether this round had room for it."""
        for thing in self.of_kind.get(kind, ()):
            if not thing.alive:
                thing.place(x, y, vx, vy)
                thing.pose = pose
                return True
        return False

    def catch(self, star: Thing, worth: int) -> None:
        self.stars += worth
        self.add_score(10 * worth)
        self.game.emit(_SCALE[self.streak % len(_SCALE)])
        self.streak += 1
        self.multiplier = min(1 + self.streak // len(_SCALE), TOP_MULTIPLIER)
        if self.multiplier == TOP_MULTIPLIER:
            self.game.award("full_song")
        self.spawn(PUFF, star.x, star.y, pose=BURST)

    def miss(self, star: Thing, worth: int) -> None:
        """Override this if it matters that a `star` has fallen in the lake."""

    def eat(self, power: int) -> None:
        if 0 < self.lives < LIVES:
            self.lives += 1
        self.boat.power, self.boat.power_left = power, POWER_TICKS
        self._tasted[power] = True
        if False not in self._tasted:
            self.game.award("night_market")
        self.game.emit(_POWERS[power])

    def hurt(self, x: int) -> None:
        """Take a life, or else the shield. The blow fell at `x`."""
        self.spawn(PUFF, x, BASKET_Y - 5, pose=BLAST)
        if self.boat.power == SHIELD:
            self.boat.power_left, self.boat.grace = 1, BLOCKED
            self.game.emit("block")
            return
        self.lives -= 1
        self.hits += 1
        self.boat.grace, self.frozen = GRACE, 12 if self.lives else 50
        self.streak, self.multiplier = 0, 1
        self.game.emit("hit")

    def near_miss(self, x: int) -> None:
        if not self.boat.grace:
            self.near_misses += 1
            self.add_score(5)
            self.spawn(PUFF, x, BASKET_Y - 4, pose=PHEW)
            self.game.emit("close")
            if self.near_misses == 15:
                self.game.award("close_shave")

    def add_score(self, points: int) -> None:
        self.score = min(self.score + points * self.multiplier, TOP_SCORE)

    def _attract(self) -> None:
        for star in self.of_kind[STAR]:
            gap = self.boat.x - star.x
            if star.alive and 56 < star.y < BASKET_Y and gap and -40 < gap < 40:
                star.fine_x += 100 if gap > 0 else -100
                star.x = star.fine_x // 100

    def snapshot(self) -> object:
        things = [(thing.x, thing.y) for thing in self.things if thing.alive]
        return self.boat.x, self.ticks, self.progress(), self.score, self.lives, things

"""What a voyage gains and loses, and the small things that bring that about."""

from __future__ import annotations

from micropython import const

from lantern.core import HEIGHT, WIDTH
from lantern.core.actors import Actor
from lantern.core.rules import Rules

from .flyers import Flyer
from .settings import TOP_SCORE
from .ship import Ship
from .trip import MOST_CRYSTALS, Trip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Place(Protocol):
        """What they use of the Arena."""

        ship: Ship
        trip: Trip
        tally: Tally


CRYSTAL_STEPS = const(210)
_BLAST_STEPS = const(12)
BLINK_TICKS = const(110)
_CHIMES = ("gem1", "gem2", "gem3", "gem4")


class Tally:
    """Keeps a wave's score. Every fourth kill in a quick chain raises the multiplier, `combo`."""

    def __init__(self, game: Rules, trip: Trip, ship: Ship) -> None:
        self._game, self._trip = game, trip
        self._ship = ship
        self.combo, self.bonus = 1, 0
        self.chain = self.deadline = 0  # the chain ends when the ship's age reaches the deadline
        self.unhurt = True

    def end_wave(self) -> None:
        """Give what a cleared wave has earned."""
        game, trip = self._game, self._trip
        self.bonus = 100 * trip.wave * self.unhurt
        self.score(self.bonus)
        if trip.hull == 1:
            game.award("last_heart")
        if trip.wave >= 20:
            game.award("deep_space")

    def step(self) -> None:
        if self._ship.age >= self.deadline:
            self.chain, self.combo = 0, 1

    def score(self, points: int) -> None:
        self._trip.score = min(self._trip.score + points, TOP_SCORE)

    def count(self, points: int) -> None:
        """Count a kill that is worth so many `points`."""
        flywheel = self._trip.flywheel
        self.chain += 1
        self.deadline = self._ship.age + (240 if flywheel else 130)
        if self.chain % 4 == 0 and self.combo < (8 if flywheel else 5):
            self.combo += 1
            self._game.emit("combo")
            if self.combo == 5:
                self._game.award("on_a_roll")
        self.score(points * self.combo)

    def collect(self) -> None:
        """Count a crystal, which also keeps the chain going and charges the shield."""
        trip = self._trip
        trip.crystals = min(trip.crystals + 1, MOST_CRYSTALS)
        self.score(50 * self.combo)
        self.deadline = max(self.deadline, self._ship.age + 130)
        self._ship.add_charge(200)
        self._game.emit(_CHIMES[trip.crystals % 4])
        if trip.crystals >= 75:
            self._game.award("hoarder")

    def hit_ship(self) -> bool:
        """Take a heart, unless the ship is safe. Return whether it was hurt."""
        ship = self._ship
        if ship.blinking or not ship.alive:
            return False
        self._trip.hull -= 1
        ship.blinking, ship.alive = BLINK_TICKS, self._trip.hull > 0
        self.deadline, self.unhurt = 0, False
        self._game.emit("hurt" if ship.alive else "crash")
        return True


class Bolt(Flyer):
    """A foe's shot."""

    def step(self, arena: Place) -> None:
        self.move()
        ship = arena.ship
        x, y = self.x, self.y
        reach = 10 if ship.shield else 4
        if -reach < ship.x - x < reach and -reach < ship.y - y < reach:
            self.alive = not (ship.shield or arena.tally.hit_ship())
        elif not (-4 < x < WIDTH + 4 and -12 < y < HEIGHT + 4):
            self.alive = False


class Crystal(Flyer):
    def step(self, arena: Place) -> None:
        ship = arena.ship
        x, y = ship.x - self.x, ship.y - self.y
        gap, reach = x * x + y * y, 17 + 15 * arena.trip.magnet
        self.alive = self.age < CRYSTAL_STEPS
        if gap < 64 and ship.alive:
            self.alive = False
            arena.tally.collect()
        elif gap < reach * reach:
            self.x += 2 if x > 1 else -2 if x < -1 else 0
            self.y += 2 if y > 1 else -2 if y < -1 else 0
        else:
            self.drift()


class Blast(Actor):
    """Debris, which touches nothing."""

    def step(self, arena: Place) -> None:
        self.alive = self.age < _BLAST_STEPS

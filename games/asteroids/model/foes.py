"""The foes of a voyage. Each Kind has a function that says what it does in a step.

A foe steps on every other tick, so 30 steps are a second. Speeds are hundredths of a pixel a step.
"""

from __future__ import annotations

from micropython import const

from lantern.core.fixed import ONE

from .flyers import Flyer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from lantern.core.actors import Pool
    from lantern.core.rng import Random

    class Fight(Protocol):
        """What a foe may use of the Arena."""

        rng: Random

        @property
        def ship(self) -> Flyer: ...
        @property
        def pools(self) -> tuple[Pool[Foe], ...]: ...
        def speed_of(self, foe: Foe) -> int: ...
        def emit(self, event: str) -> None: ...
        def add(self, kind: Kind, at: Flyer, angle: int) -> Foe | None: ...
        def fire(self, foe: Foe, angle: int, count: int = 1, apart: int = 0) -> None: ...


# Sizes, each with a pool of its own. A boss is the first of the large.
SMALL = const(0)
MEDIUM = const(1)
LARGE = const(2)
BOXES = (5, 9, 15)  # a little smaller than their pictures

# Guards.
OPEN = const(0)
PLATED = const(1)  # shots bounce off its front
SEALED = const(2)  # they bounce off all of it
FADED = const(3)  # everything passes through it

WARNING = const(14)  # the steps for which a foe shows that it is about to attack


class Kind:
    """A plain shot takes two of its `hits`. It breaks into two of any kind of `halves`."""

    def __init__(
        self,
        name: str,
        act: Callable[[Foe, Fight], None],
        size: int,
        hits: int,
        speed: int,
        points: int,
        halves: Kind | None = None,
    ) -> None:
        self.name, self.act = name, act
        self.size, self.hits = size, hits
        self.speed, self.points = speed, points
        self.halves = halves


class Foe(Flyer):
    def start(self) -> None:
        self.kind = PEBBLE
        self.angle = self.hits = self.flash = 0
        self.guard = OPEN
        self.wait = 0  # steps until its next attack

    def is_due(self, period: int) -> bool:
        """Count down to its next attack, and say when that is now. The next is a `period` later."""
        self.wait -= 1
        if self.wait > 0:
            return False
        self.wait = period
        return True


def _tumble(foe: Foe, arena: Fight) -> None:
    foe.drift()


def _snipe(foe: Foe, arena: Fight) -> None:
    """Zigzag across, and fire at where the ship is."""
    if foe.age % 40 == 1:
        foe.vx = arena.speed_of(foe) * (1 if foe.vx > 0 else -1)
        foe.vy = arena.rng.between(-1, 1) * 50
    foe.drift()
    if foe.is_due(66):
        arena.fire(foe, foe.bearing(arena.ship))


def _lurk(foe: Foe, arena: Fight) -> None:
    """Creep closer, and burst if it gets there. Shot from afar, it is harmless."""
    if foe.wait > WARNING:
        if foe.age & 7 == 0:
            foe.launch(foe.bearing(arena.ship), arena.speed_of(foe))
        foe.drift()
        if foe.is_near(arena.ship, 30):
            foe.wait = WARNING
            arena.emit("fuse")
    elif foe.is_due(0):
        arena.fire(foe, foe.bearing(arena.ship), 5, ONE // 5)
        foe.hits = 0


def _face(foe: Foe, arena: Fight) -> None:
    """Drift, and slowly bring its armour round to the ship."""
    foe.guard = PLATED
    foe.drift()
    if foe.age & 3 == 0:
        foe.turn_to(foe.bearing(arena.ship), 1100)


def _lunge(foe: Foe, arena: Fight) -> None:
    """Take aim, hold it for a moment, and charge in a straight line."""
    if foe.is_due(90):
        foe.launch(foe.angle, arena.speed_of(foe) * 5)
        arena.emit("lunge")
    elif WARNING < foe.wait < 62:
        foe.vx, foe.vy = foe.vx * 7 // 8, foe.vy * 7 // 8
        foe.turn_to(foe.bearing(arena.ship), 2600)
    foe.drift()


def _haunt(foe: Foe, arena: Fight) -> None:
    """Fade away, come back behind the ship, and fire."""
    ship = arena.ship
    if foe.is_due(130):
        arena.fire(foe, foe.bearing(ship), 2, ONE // 28)
    elif foe.wait == 70:
        foe.x, foe.y = ship.x, ship.y
        foe.launch(ship.angle + ONE // 2, 4400)
        foe.drift()
        foe.launch(foe.angle + ONE // 4, arena.speed_of(foe))
        arena.emit("haunt")
    foe.guard = FADED if 46 < foe.wait < 96 else OPEN
    foe.drift()


def _breed(foe: Foe, arena: Fight) -> None:
    foe.drift()
    if foe.is_due(70) and arena.pools[SMALL].count() < 4:
        arena.add(GNAT, foe, arena.rng.below(ONE))
        arena.emit("hatch")


def _chase(foe: Foe, arena: Fight) -> None:
    if foe.age & 3 == 0:
        foe.turn_to(foe.bearing(arena.ship), 5000)
        foe.launch(foe.angle, arena.speed_of(foe))
    foe.drift()


PEBBLE = Kind("pebble", _tumble, SMALL, 2, 90, 30)
ROCK = Kind("rock", _tumble, MEDIUM, 2, 70, 20, PEBBLE)
BOULDER = Kind("boulder", _tumble, LARGE, 4, 44, 10, ROCK)
SAUCER = Kind("saucer", _snipe, MEDIUM, 6, 80, 150)
MINE = Kind("mine", _lurk, MEDIUM, 4, 44, 80)
IRONCLAD = Kind("ironclad", _face, MEDIUM, 4, 56, 200, PEBBLE)
DART = Kind("dart", _lunge, MEDIUM, 6, 64, 150)
PHANTOM = Kind("phantom", _haunt, MEDIUM, 8, 30, 250)
HIVE = Kind("hive", _breed, LARGE, 26, 30, 400)
GNAT = Kind("gnat", _chase, SMALL, 2, 104, 10)
FOES = (PEBBLE, ROCK, BOULDER, SAUCER, MINE, IRONCLAD, DART, PHANTOM, HIVE, GNAT)

"""Things that move, and pools that reuse them so that play allocates nothing."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Generic, TypeVar

    T = TypeVar("T", bound="Actor")
else:
    T, Generic = 0, (object,)  # a board has no typing, and so Generic[T] is object


class Actor:
    """A box of `width` by `height` pixels, with its centre at `x`, `y`.

    A size that is not given is that of its class, or 8.
    Its speeds, `vx` and `vy`, are in hundredths of a pixel a tick. `facing` is 1, or -1 for left.
    In a Pool, `age` counts its ticks. Set `alive` to False to be rid of it.

        class Shot(Actor):
            width, height = 2, 6

            def step(self, game):
                self.move()
                self.alive = self.y > 0
    """

    x: int
    y: int
    width = height = 8

    def __init__(self, x: int = 0, y: int = 0, width: int = 0, height: int = 0) -> None:
        self.width, self.height = width or self.width, height or self.height
        self.place(x, y)

    def place(self, x: int, y: int, vx: int = 0, vy: int = 0) -> None:
        """Start it afresh at `x`, `y`, with the speeds `vx` and `vy`."""
        self.x, self.y = x, y
        self.vx, self.vy = vx, vy
        self.part_x = self.part_y = 50  # hundredths of a pixel
        self.alive = True
        self.age, self.facing = 0, 1
        self.start()

    def start(self) -> None:
        """Override this to set attributes of your own. It is called whenever it is placed."""

    def step(self, game: Any) -> None:
        """Override this with a tick of its life in a `game`. A Pool calls it."""
        self.move()

    def move(self) -> None:
        """Move by one tick of its speed."""
        across, down = self.part_x + self.vx, self.part_y + self.vy
        self.x += across // 100
        self.y += down // 100
        self.part_x, self.part_y = across % 100, down % 100

    def touches(self, other: Actor) -> bool:
        """Return whether its box overlaps that of the `other`."""
        across = self.x - (self.width >> 1) - other.x + (other.width >> 1)
        if not -self.width < across < other.width:
            return False
        down = self.y - (self.height >> 1) - other.y + (other.height >> 1)
        return -self.height < down < other.height


class Pool(Generic[T]):
    """`size` actors, made now by `make`, which is usually their class. None is alive at first.

    `actors` lists them all, alive or not.

        shots = Pool(Shot, 8)
        shots.spawn(ship.x, ship.y, vy=-400)
    """

    def __init__(self, make: Callable[[], T], size: int) -> None:
        self.actors = [make() for _ in range(size)]
        self.clear()

    def spawn(self, x: int, y: int, vx: int = 0, vy: int = 0) -> T | None:
        """Place one at `x`, `y` with the speeds `vx`, `vy`. Return it, or None if all are alive."""
        for actor in self.actors:
            if not actor.alive:
                actor.place(x, y, vx, vy)
                return actor
        return None

    def fill(self, places: Sequence[Actor]) -> None:
        """Start again with one at each of `places`, such as a Level's objects."""
        if len(places) > len(self.actors):
            raise ValueError("%d places, but a pool of %d" % (len(places), len(self.actors)))
        self.clear()
        for place in places:
            self.spawn(place.x, place.y)

    def step(self, game: Any) -> None:
        """Age each that is alive by a tick, and call its `step` with `game`."""
        for actor in self.actors:
            if actor.alive:
                actor.age += 1
                actor.step(game)

    def touching(self, other: Actor) -> T | None:
        """Return the first that is alive and touches the `other`, or None."""
        for actor in self.actors:
            if actor.alive and actor is not other and actor.touches(other):
                return actor
        return None

    def count(self) -> int:
        """Return how many are alive."""
        total = 0
        for actor in self.actors:
            if actor.alive:
                total += 1
        return total

    def clear(self) -> None:
        """Be rid of them all."""
        for actor in self.actors:
            actor.alive = False

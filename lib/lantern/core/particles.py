"""Sparks, dust and splinters. They touch nothing, and use none of the game's dice."""

from __future__ import annotations

from lantern.core.actors import Actor, Pool

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    _Pool = Pool[Actor]
else:
    _Pool = Pool  # a board cannot subscript a class

# Sines, in percent, of a turn in twelve steps.
_SINES = (0, 50, 87, 100, 87, 50, 0, -50, -87, -100, -87, -50)


class Particles(_Pool):
    """A Pool of `size` specks that each last so many `ticks`, and fall by `gravity`.

    Draw them as any Pool, with an Animation of their `age`.

        sparks = Particles(12)
        sparks.burst(foe.x, foe.y)
    """

    def __init__(self, size: int, ticks: int = 12, gravity: int = 0) -> None:
        super().__init__(Actor, size)
        self.ticks, self.gravity = ticks, gravity
        self._next = self._turn = 0

    def burst(self, x: int, y: int, count: int = 6, speed: int = 150) -> None:
        """Throw `count` from `x`, `y` in all directions, at up to `speed`. The oldest make room."""
        self._turn = turn = (self._turn + 1) % 12
        for speck in range(count):
            way = (turn + speck * 12 // count) % 12
            pace = speed * 2 // 3 if speck & 1 else speed
            vx, vy = _SINES[way - 3] * pace // 100, _SINES[way] * pace // 100
            self.actors[self._next].place(x, y, vx, vy)
            self._next = (self._next + 1) % len(self.actors)

    def step(self, game: Any = None) -> None:
        """Move each by one tick. They take no notice of the `game`."""
        for speck in self.actors:
            if speck.alive:
                speck.age += 1
                speck.alive = speck.age < self.ticks
                speck.vy += self.gravity
                speck.move()

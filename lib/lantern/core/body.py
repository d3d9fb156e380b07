"""An actor seen from the side, which runs, jumps and falls in a Level."""

from __future__ import annotations

from lantern.core.actors import Actor
from lantern.core.level import SOLID

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.level import Level


class Body(Actor):
    """An Actor that falls by `gravity`, up to the speed `top_fall`.

    After `move_in`, `standing` says whether it is on the ground, and `blocked` whether it ran into
    a wall. It can still jump for `grace` ticks after it runs off a ledge.

        hero.run(pad.dx * 250, 50)
        if pad.pressed & A:
            hero.jump(700)
        hero.move_in(level)
    """

    gravity, top_fall = 55, 700  # these suit 30 ticks a second
    grace = 3

    def place(self, x: int, y: int, vx: int = 0, vy: int = 0) -> None:
        """Start it afresh at `x`, `y`, in the air, with the speeds `vx` and `vy`."""
        self.standing = self.blocked = False
        self._may_jump = 0  # for so many more ticks
        super().place(x, y, vx, vy)

    def run(self, speed: int, grip: int = 10000) -> None:
        """Bring `vx` up to `grip` nearer to `speed`, and face that way."""
        gap = speed - self.vx
        self.vx += grip if gap > grip else -grip if gap < -grip else gap
        if speed:
            self.facing = 1 if speed > 0 else -1

    def jump(self, speed: int) -> bool:
        """Leave the ground with that upward `speed`, if it can. Return whether it did."""
        if not self._may_jump:
            return False
        self.vy, self._may_jump = -speed, 0
        return True

    def move_in(self, level: Level) -> None:
        """Fall and move for one tick, as far as the tiles of `level` allow."""
        left, top = self.x - (self.width >> 1), self.y - (self.height >> 1)
        right, bottom = left + self.width - 1, top + self.height - 1
        part = self.part_x + self.vx
        wanted, self.part_x = part // 100, part % 100
        dx = wanted and _room(level, right if wanted > 0 else left, wanted, top, bottom, True)
        self.x += dx
        self.blocked = dx != wanted
        if self.blocked:
            self.vx = 0

        speed = self.vy + self.gravity
        self.vy = speed if speed < self.top_fall else self.top_fall
        part = self.part_y + self.vy
        wanted, self.part_y = part // 100, part % 100
        if self.vy < 0:
            dy = _room(level, top, wanted, left + dx, right + dx, False)
            self.standing = False
            if dy != wanted:
                self.vy = 0
        else:  # look a pixel further, to feel the ground
            dy = _room(level, bottom, wanted + 1, left + dx, right + dx, False)
            self.standing = dy <= wanted
            if self.standing:
                self.vy, self.part_y = 0, 50
            else:
                dy = wanted
        self.y += dy
        if self.standing:
            self._may_jump = self.grace + 1
        elif self._may_jump:
            self._may_jump -= 1

    def patrol(self, level: Level, speed: int) -> None:
        """Walk for one tick in `level` at that `speed`, and turn round at a wall or a ledge."""
        turns = self.blocked or self.at_ledge(level)
        self.run(speed * (-self.facing if turns else self.facing))
        self.move_in(level)

    def at_ledge(self, level: Level) -> bool:
        """Return whether it stands in `level` with no ground just ahead."""
        left = self.x - (self.width >> 1)
        ahead = left + self.width if self.facing > 0 else left - 1
        below = self.y - (self.height >> 1) + self.height
        return self.standing and not level.block(ahead >> level.shift, below >> level.shift)


def _room(level: Level, edge: int, by: int, first: int, last: int, sideways: bool) -> int:
    """Return how much of `by` a side of a box can move. It is at `edge`, from `first` to `last`."""
    shift, way = level.shift, 1 if by > 0 else -1
    lane, end = edge >> shift, edge + by >> shift
    while lane != end:
        lane += way
        for cell in range(first >> shift, (last >> shift) + 1):
            block = level.block(lane, cell) if sideways else level.block(cell, lane)
            if block == SOLID or (block and way > 0 and not sideways):
                return (lane << shift) - 1 - edge if way > 0 else (lane + 1 << shift) - edge
    return by

"""What all that flies in a voyage has in common. Angles run clockwise, and ONE is a turn."""

from lantern.core import HEIGHT, WIDTH
from lantern.core.actors import Actor
from lantern.core.fixed import ONE, sin


class Flyer(Actor):
    def start(self) -> None:
        self.angle = 0

    def launch(self, angle: int, speed: int) -> None:
        """Send it along an `angle` at a `speed`."""
        self.angle = angle % ONE
        self.vx = sin(angle + ONE // 4) * speed >> 16
        self.vy = sin(angle) * speed >> 16

    def drift(self) -> None:
        """Move. Once its box is past an edge, it comes in at the opposite one."""
        across, down = self.part_x + self.vx, self.part_y + self.vy
        self.part_x, self.part_y = across % 100, down % 100
        size = self.width
        half = size >> 1
        self.x = (self.x + across // 100 + half) % (WIDTH + size) - half
        self.y = (self.y + down // 100 + half) % (HEIGHT + size) - half

    def is_near(self, other: Actor, reach: int) -> bool:
        x, y = other.x - self.x, other.y - self.y
        return x * x + y * y < reach * reach

    def bearing(self, other: Actor) -> int:
        """Return the angle at which the `other` lies, to within a degree."""
        x, y = other.x - self.x, other.y - self.y
        across, down = x if x > 0 else -x, y if y > 0 else -y
        slope = (down << 8) // across if across > down else (across << 8) // (down or 1)
        angle = slope * (11040 - slope * 11) >> 8  # a parabola is close to the arc tangent
        angle = angle if across > down else ONE // 4 - angle
        angle = angle if x >= 0 else ONE // 2 - angle
        return angle if y >= 0 else ONE - angle

    def turn_to(self, angle: int, most: int) -> None:
        """Bring its own angle up to `most` nearer to that `angle`."""
        turn = between(self.angle, angle)
        self.angle = (self.angle + (most if turn > most else -most if turn < -most else turn)) % ONE


def between(start: int, end: int) -> int:
    """Return the shorter turn from the angle `start` to the angle `end`."""
    return (end - start + ONE // 2) % ONE - ONE // 2

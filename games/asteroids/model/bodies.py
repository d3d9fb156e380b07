"""What flies in Classic. Places, speeds and angles are fixed point: ONE is a pixel, or a turn."""

from micropython import const

from lantern.core.fixed import ONE, cos, isqrt, mul, sin
from lantern.core.overlap import circles, wrapped
from lantern.core.pad import LEFT, RIGHT, UP, B

from .settings import Settings, fixed

# Space is the canvas less the line of figures, and its opposite edges are joined.
SPAN_X = const(160 << 16)
SPAN_Y = const(112 << 16)


class Body:
    """A moving circle: a rock, a bullet or the ship. Play may not allocate, so it is reused."""

    def __init__(self, radius: int) -> None:
        self.radius = radius
        self.alive = False
        self.x = self.y = self.dx = self.dy = self.born = 0
        self.size = 0  # of a rock

    def launch(self, x: int, y: int, angle: int, speed: int, tick: int) -> None:
        """Bring it to life. Angles run clockwise from the right."""
        self.alive = True
        self.x, self.y = x, y
        self.dx = mul(speed, sin(angle + ONE // 4))  # `cos` would nest deeper than a board allows
        self.dy = mul(speed, sin(angle))
        self.born = tick

    def met(self, other: "Body") -> bool:
        """Whether the two touched at any moment of their last move, across the edges too."""
        # In 256ths of a pixel, so that the products stay small integers.
        x = wrapped(other.x - self.x, SPAN_X) >> 8
        y = wrapped(other.y - self.y, SPAN_Y) >> 8
        dx, dy = other.dx - self.dx >> 8, other.dy - self.dy >> 8
        past = x * dx + y * dy
        if past > 0:  # they are parting, so go back to where they were closest
            whole = dx * dx + dy * dy
            back = (min(past, whole) << 8) // whole
            x -= dx * back >> 8
            y -= dy * back >> 8
        return circles(x, y, self.radius + other.radius >> 8)


class Ship(Body):
    def __init__(self, settings: Settings) -> None:
        super().__init__(5 * ONE // 2)  # well inside its picture: a near miss is a miss
        self.angle = 0
        self.thrusting = False
        self._turn = settings.turn_speed * ONE // 12566  # two ticks, of 6.283 radians a turn
        self._acceleration = fixed(settings.acceleration)
        self._drag = fixed(settings.drag)
        self._max_speed = fixed(settings.max_speed)

    def fly(self, held: int) -> None:
        if held & LEFT:
            self.angle = (self.angle - self._turn) % ONE
        if held & RIGHT:
            self.angle = (self.angle + self._turn) % ONE
        self.thrusting = held & (UP | B) != 0
        if self.thrusting:
            self.dx += mul(self._acceleration, cos(self.angle))
            self.dy += mul(self._acceleration, sin(self.angle))
        if self.dx or self.dy:
            self._slow_down()
        self.x = (self.x + self.dx) % SPAN_X
        self.y = (self.y + self.dy) % SPAN_Y

    def _slow_down(self) -> None:
        """Take the drag off the speed, or all that is over the limit, and keep the course."""
        x, y = self.dx >> 3, self.dy >> 3  # so that the squares stay small integers
        speed = isqrt(x * x + y * y) + 3 << 3  # rounded up, so that the limit is a hard one
        loss = min(speed, max(self._drag, speed - self._max_speed))
        self.dx -= (self.dx * loss + speed // 2) // speed
        self.dy -= (self.dy * loss + speed // 2) // speed

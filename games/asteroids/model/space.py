"""One game of Classic: the ship, its bullets, the rocks, and what happens when they meet."""

from __future__ import annotations

from micropython import const

from lantern.core.fixed import ONE, cos, sin
from lantern.core.overlap import circles, wrapped
from lantern.core.pad import A

from .bodies import SPAN_X, SPAN_Y, Body, Ship
from .settings import TOP_SCORE, TOP_SPEED, Settings, fixed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lantern.core.rng import Random

# The sizes of rocks, by how far they have been broken.
WHOLE = const(0)
HALF = const(1)
QUARTER = const(2)
SIZES = ("large", "medium", "small")  # each names a sound and a sheet
DIAMETERS = (19, 11, 7)
POINTS = (50, 100, 150)

NOSE = const(4)  # pixels from the ship's middle to where a bullet starts
BULLET_TICKS = const(400)
WRECK_TICKS = const(80)
SHIELD_TICKS = const(120)
CLEARANCE = const(40)  # pixels from the ship within which no large rock starts
_WIDEST = DIAMETERS[WHOLE] * ONE // 2
_FASTEST = fixed(TOP_SPEED)


class Space:
    def __init__(self, settings: Settings, rng: Random, emit: Callable[[str], None]) -> None:
        self.settings = settings
        self._rng = rng
        self._emit = emit
        self.ticks = self.score = self.wreck = 0  # `wreck` counts down to the next ship
        self.lives = settings.lives
        self.ammo = settings.bullet_limit  # the bullets that are not in flight
        self.bullets = [Body(ONE // 2) for _ in range(self.ammo)]
        limit = settings.asteroid_limit
        self.rocks = [Body(0) for _ in range(4 * limit)]  # enough for all to be broken small
        self.rock_count = 0  # those that are alive
        self.blast_x = self.blast_y = 0  # where a rock last broke
        self.ship = Ship(settings)
        self._new_ship()
        for _ in range(limit):
            self._new_large_rock(False)

    def shielded(self) -> bool:
        return self.ticks - self.ship.born < SHIELD_TICKS

    def over(self) -> bool:
        return not self.lives and not self.wreck

    def snapshot(self) -> object:
        bodies = [body for body in [self.ship] + self.bullets + self.rocks if body.alive]
        motion = [(body.x, body.y, body.dx, body.dy, body.born, body.size) for body in bodies]
        return self.ticks, self.score, self.lives, self.wreck, self.ship.angle, motion

    def step(self, held: int, pressed: int) -> None:
        self.ticks += 1
        ship = self.ship
        if ship.alive:
            ship.fly(held)
            if ship.thrusting and self.ticks % 6 == 0:
                self._emit("thrust")
            if pressed & A:
                self._fire()
        elif self.wreck:
            self.wreck -= 1
            if self.lives and not self.wreck:
                self._new_ship()
        span_x, span_y = SPAN_X, SPAN_Y  # a local is quicker to read
        for rock in self.rocks:
            if rock.alive:
                rock.x = (rock.x + rock.dx) % span_x
                rock.y = (rock.y + rock.dy) % span_y
        for bullet in self.bullets:
            if bullet.alive:
                self._move_bullet(bullet)
        if ship.alive and not self.shielded() and self._rock_met(ship):
            self._crash()

    def _new_ship(self) -> None:
        self.ship.launch(SPAN_X // 2, SPAN_Y // 2, 0, 0, self.ticks)
        self.ship.angle = 3 * ONE // 4
        self._emit("ready")

    def _crash(self) -> None:
        self.ship.alive = self.ship.thrusting = False
        self.lives -= 1
        self.wreck = WRECK_TICKS
        self._emit("crash")

    def _fire(self) -> None:
        ship = self.ship
        for bullet in self.bullets:
            if not bullet.alive:
                x = (ship.x + NOSE * cos(ship.angle)) % SPAN_X
                y = (ship.y + NOSE * sin(ship.angle)) % SPAN_Y
                bullet.launch(x, y, ship.angle, fixed(self.settings.bullet_speed), self.ticks)
                bullet.dx += ship.dx
                bullet.dy += ship.dy
                self.ammo -= 1
                self._emit("shot")
                return
        self._emit("empty")

    def _move_bullet(self, bullet: Body) -> None:
        bullet.x += bullet.dx
        bullet.y += bullet.dy
        bullet.alive = (
            0 <= bullet.x < SPAN_X
            and 0 <= bullet.y < SPAN_Y
            and self.ticks - bullet.born < BULLET_TICKS
        )
        rock = self._rock_met(bullet)
        if rock:
            bullet.alive = False
            self._break(rock)
        if not bullet.alive:
            self.ammo += 1

    def _rock_met(self, body: Body) -> Body | None:
        # The hot loop. A call is dear, so only rocks in a box around the body get the exact
        # test. The box allows for both radii, for the body's move and for the fastest rock's.
        margin = body.radius + abs(body.dx) + abs(body.dy) + _FASTEST
        left, width = body.x - margin - _WIDEST, 2 * (margin + _WIDEST)
        span = SPAN_X
        for rock in self.rocks:
            if (rock.x - left) % span < width and rock.alive:
                reach = margin + rock.radius
                if (rock.y - body.y + reach) % SPAN_Y < 2 * reach and rock.met(body):
                    return rock
        return None

    def _break(self, rock: Body) -> None:
        size = rock.size
        x, y = rock.x, rock.y
        has_room = self.rock_count <= self.settings.asteroid_limit
        rock.alive = False
        self.rock_count -= 1
        self.score = min(self.score + POINTS[size], TOP_SCORE)
        self.blast_x, self.blast_y = x, y
        self._emit(SIZES[size])
        if size != QUARTER:
            quarter = self._rng.below(4)
            self._new_rock(size + 1, x, y, quarter)
            self._new_rock(size + 1, x, y, quarter + 2)  # the halves fly apart
        elif has_room:
            self._new_large_rock(True)

    def _new_large_rock(self, at_border: bool) -> None:
        rng, ship = self._rng, self.ship
        while True:
            x, y = rng.below(SPAN_X >> 16) << 16, rng.below(SPAN_Y >> 16) << 16
            if at_border and rng.below(2):
                x = 0
            elif at_border:
                y = 0
            gap_x, gap_y = wrapped(x - ship.x, SPAN_X), wrapped(y - ship.y, SPAN_Y)
            if not circles(gap_x >> 16, gap_y >> 16, CLEARANCE):
                self._new_rock(WHOLE, x, y, rng.below(4))
                return

    def _new_rock(self, size: int, x: int, y: int, quarter: int) -> None:
        # Always aslant, so that no rock hides along an edge.
        angle = quarter * ONE // 4 + ONE // 32 + self._rng.below(3 * ONE // 16)
        speed = self.settings.asteroid_speed + self.settings.speed_up * self.score // 1000
        for rock in self.rocks:
            if not rock.alive:
                rock.launch(x, y, angle, fixed(min(speed, TOP_SPEED)), self.ticks)
                rock.size, rock.radius = size, DIAMETERS[size] * ONE // 2
                self.rock_count += 1
                return

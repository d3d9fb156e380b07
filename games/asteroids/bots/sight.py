"""What the bot sees. Points and velocities are complex numbers here, in pixels and ticks."""

import cmath
import math
from typing import Any

import numpy as np

from lantern.core.fixed import ONE

from ..model.bodies import SPAN_X, SPAN_Y, Body
from ..model.space import BULLET_TICKS, NOSE, QUARTER, SHIELD_TICKS, Space

_WIDTH, _HEIGHT = SPAN_X / ONE, SPAN_Y / ONE
_AHEAD = np.arange(4, 65, 4)  # the ticks at which it foresees the rocks
_MARGIN = 2.5  # pixels that it likes to keep from them
# Its escapes: turn so far, then thrust so long.
_TURNS = np.repeat(np.arange(-5, 7) * math.tau / 12, 2)[:, None]
_BURNS = np.tile([18, 48], 12)[:, None]


def _wrap(offset: Any) -> Any:
    x = (offset.real + _WIDTH / 2) % _WIDTH - _WIDTH / 2
    return x + 1j * ((offset.imag + _HEIGHT / 2) % _HEIGHT - _HEIGHT / 2)


def _inside(place: Any, margin: float = 0) -> Any:
    across = abs(place.real - _WIDTH / 2) < _WIDTH / 2 + margin
    return across & (abs(place.imag - _HEIGHT / 2) < _HEIGHT / 2 + margin)


def _motion(body: Body) -> tuple[complex, complex]:
    return complex(body.x, body.y) / ONE, complex(body.dx, body.dy) / ONE


class Sight:
    """Where everything is now, and what would come of each move."""

    def __init__(self, space: Space) -> None:
        self.space = space
        rocks = [rock for rock in space.rocks if rock.alive]
        self.sizes = np.array([rock.size for rock in rocks])
        self.radii = np.array([rock.radius / ONE for rock in rocks])
        self.places, self.speeds = np.array([_motion(rock) for rock in rocks]).T
        self.here, self.speed = _motion(space.ship)
        self.angle = space.ship.angle * math.tau / ONE
        self.turn_speed = space.settings.turn_speed / 2000
        self.bullet_speed = space.settings.bullet_speed / 1000

    def escape(self) -> float | None:
        """Return how far to turn before thrusting, or None if coasting is as safe."""
        settings = self.space.settings
        slowing = settings.drag / 1000 / max(abs(self.speed), 1e-9)
        moving = np.minimum(_AHEAD, 1 / max(slowing, 1e-9))
        coast = self.here + self.speed * (moving - slowing * moving**2 / 2)
        danger = self._danger(coast[None])[0]
        if not danger:
            return None
        since = np.maximum(_AHEAD - abs(_TURNS) / self.turn_speed, 0)
        burnt = np.minimum(since, _BURNS)
        push = (settings.acceleration - settings.drag / 2) / 1000 * 5 / 6  # it pauses to fire
        paths = coast + np.exp(1j * (self.angle + _TURNS)) * push * burnt * (since - burnt / 2)
        top = np.maximum(abs(paths - self.here) / (_AHEAD * settings.max_speed / 1000), 1)
        paths = self.here + (paths - self.here) / top
        dangers = self._danger(paths) + 0.02 * abs(_TURNS[:, 0]) + 0.001 * _BURNS[:, 0]
        return float(_TURNS[dangers.argmin(), 0]) if dangers.min() < danger else None

    def _danger(self, paths: Any) -> Any:
        rocks = self.places + self.speeds * _AHEAD[:, None]
        gaps = abs(_wrap(rocks - paths[:, :, None])) - self.radii - self.space.ship.radius / ONE
        exposed = self.space.ticks + _AHEAD > self.space.ship.born + SHIELD_TICKS - 8
        return (np.maximum(_MARGIN - gaps, 0) ** 2).sum(2) @ (exposed * 20 / (10 + _AHEAD))

    def aim(self, spares_small: bool) -> float:
        """Return how far to turn to lead the rock that can be hit soonest."""
        ticks = np.arange(3, 160, 3)[:, None]
        offsets = _wrap(self.places - self.here) + (self.speeds - self.speed) * ticks
        reached = abs(offsets) <= NOSE + self.bullet_speed * ticks
        first = reached.argmax(0)
        flight, offset = ticks[first, 0], offsets[first, range(len(first))]
        turns = np.angle(offset * cmath.exp(-1j * self.angle))
        costs = flight + 2.0 * abs(turns) / self.turn_speed
        costs += (999 if spares_small else -25) * (self.sizes == QUARTER)
        costs += 999 * ~(reached.any(0) & _inside(self.here + offset + self.speed * flight))
        for bullet in self.space.bullets:
            if bullet.alive and (doomed := self._first_hit(*_motion(bullet))) is not None:
                costs[doomed] += 999
        return float(turns[costs.argmin()]) if costs.min() < 900 else 1.0

    def shot(self, slack: float) -> int | None:
        """Return the size of the rock that a bullet fired on the next tick would hit."""
        heading = cmath.exp(1j * self.angle)
        start = self.here + self.speed + NOSE * heading
        start = complex(start.real % _WIDTH, start.imag % _HEIGHT)
        rock = self._first_hit(start, self.speed + self.bullet_speed * heading, slack)
        return None if rock is None else int(self.sizes[rock])

    def _first_hit(self, start: complex, speed: complex, slack: float = 0.5) -> int | None:
        ticks = np.arange(1, BULLET_TICKS, 1 / self.bullet_speed)
        ticks = ticks[_inside(start + speed * ticks, 1)][:, None]
        hits = abs(_wrap(self.places - start + (self.speeds - speed) * ticks)) < self.radii + slack
        return int(hits.argmax()) % len(self.radii) if hits.any() else None

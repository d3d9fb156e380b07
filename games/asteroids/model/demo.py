"""The silent game that plays itself behind the title."""

from lantern.core.fixed import cos, sin
from lantern.core.pad import LEFT, RIGHT, UP, A
from lantern.core.rng import Random

from .settings import Settings
from .space import Space


def new_demo(rng: Random) -> Space:
    settings = Settings()
    settings.asteroid_limit = 3
    settings.bullet_speed = 1500
    return Space(settings, rng, lambda event: None)


def step_demo(space: Space) -> None:
    """Turn towards a rock, with a shot and a burst of thrust now and then."""
    ship = space.ship
    for target in space.rocks:
        if target.alive:
            break
    x, y = target.x - ship.x >> 16, target.y - ship.y >> 16
    side = y * cos(ship.angle) - x * sin(ship.angle) >> 16  # pixels right of the line of fire
    turn = RIGHT if side > 3 else LEFT if side < -3 else 0
    space.lives = 2  # it never ends
    space.step(turn | (UP if space.ticks % 200 < 50 else 0), A if space.ticks % 32 == 31 else 0)

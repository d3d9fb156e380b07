"""Plays Catching Stars as a person would: it sees the sky 200 ms late, and plans in glances."""

from collections.abc import Iterator

from lantern.core import WIDTH
from lantern.core.fixed import ONE
from lantern.core.pad import LEFT, RIGHT, A

from .model.sky import (
    BASKET_HEIGHT,
    BASKET_SPEED,
    BASKET_TOP,
    BASKET_WIDTH,
    FOOD,
    KINDS,
    LIVES,
    SATELLITE,
    SLOTS,
    Sky,
)
from .rules import CLASSIC, FESTIVAL, Game

FRAME_CAP = 20_000

LAG = 12  # ticks from a glance to acting on it, and so between glances
_HORIZON = 45  # ticks that it looks ahead
_SPEED = BASKET_SPEED / ONE

# What will reach the basket: its worth, the ticks between which it can be touched, and the
# basket's positions that would touch it.
Arrival = tuple[float, float, float, int, int]


def play(game: Game, mode: int = FESTIVAL) -> Iterator[int]:
    while game.scene.name != "play":
        yield RIGHT if game.scene.name == "title" and game.mode != mode else A
        yield 0
    sky = game.sky
    target = sky.basket / ONE
    while game.scene.name == "play":
        seen = _glance(sky)
        for _ in range(LAG):
            offset = target - sky.basket / ONE  # it knows where its own hand has put the basket
            yield RIGHT if offset > _SPEED / 2 else LEFT if offset < -_SPEED / 2 else 0
        target = _plan(seen, sky.basket / ONE)


def play_classic(game: Game) -> Iterator[int]:
    return play(game, CLASSIC)


BENCH = {"festival": play, "classic": play_classic}


def _glance(sky: Sky) -> list[Arrival]:
    arrivals: list[Arrival] = []
    for kind, x, y, speed in zip(SLOTS, sky.x, sky.y, sky.speed, strict=True):
        if speed and y > 0:
            width, height = KINDS[kind].width, KINDS[kind].height
            first = ((BASKET_TOP - height) * ONE - y) / speed - LAG
            last = ((BASKET_TOP + BASKET_HEIGHT) * ONE - y) / speed - LAG
            if first < _HORIZON and last > 0:
                margin = 2 if kind == SATELLITE else -2
                worth = -20 if kind == SATELLITE else 3 * (LIVES - sky.lives) if kind == FOOD else 1
                arrivals.append((worth, first, last, x - BASKET_WIDTH - margin, x + width + margin))
    return arrivals


def _plan(arrivals: list[Arrival], here: float) -> float:
    """Return the best place to move to and wait at."""

    def score(target: float) -> float:
        speed = _SPEED if target > here else -_SPEED
        trip = (target - here) / speed
        total = -trip / 400 - abs(target - 71) / 2000
        for worth, first, last, low, high in arrivals:
            start = here + speed * min(max(first, 0), trip)
            end = here + speed * min(last, trip)
            if (start < high and end > low) if speed > 0 else (end < high and start > low):
                total += worth / (1 + max(first, 0) / 20)
        return total

    places = {min(max(here + step, 0), WIDTH - BASKET_WIDTH) for step in range(-56, 57, 8)}
    return max(sorted(places), key=score)

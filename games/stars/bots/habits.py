"""Ways to play without looking at the sky. None of them should get far."""

from collections.abc import Iterator

from lantern.core import WIDTH
from lantern.core.pad import LEFT, RIGHT, A, B

from ..model.sky import Sky


def stand_still(sky: Sky) -> Iterator[int]:
    while True:
        yield 0


def hold_and_tap(sky: Sky) -> Iterator[int]:
    while True:
        yield RIGHT | (A | B if sky.ticks % 10 == 0 else 0)


def sweep(sky: Sky) -> Iterator[int]:
    way = RIGHT
    while True:
        x = sky.boat.x
        way = LEFT if x > WIDTH - 12 else RIGHT if x < 12 else way
        yield way


HABITS = (stand_still, hold_and_tap, sweep)

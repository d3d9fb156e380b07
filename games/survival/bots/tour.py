"""Visits every screen with rot spreading, returns to the title, and continues the run."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from host_sim.testing import tap
from lantern.core.pad import DOWN, LEFT, RIGHT, START, UP, A, B

from .styles import play


def tour(game: Any) -> Iterator[int]:
    yield from tap(DOWN, DOWN, A, A, A, A, A, A, DOWN, A, B)  # the rules, and the best runs
    yield from tap(A, DOWN, RIGHT, DOWN, A, UP, RIGHT, A, DOWN, LEFT, DOWN)
    for _ in range(2):
        yield from islice(play(game), 900)
        while game.scene.name != "island":
            yield from tap(B)
        yield from (0, B, B | UP, 0, 0)
        yield from tap(DOWN, RIGHT, A, B, UP, RIGHT, *[DOWN] * 8, RIGHT, RIGHT, UP, DOWN, B)
        yield from (0, 0, *tap(START, *[DOWN] * 2, A))
        while game.scene.name != "title":
            yield 0

"""Visits every screen with rot spreading, returns to the title, and continues the run."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from host_sim.testing import tap
from lantern.core.pad import DOWN, LEFT, RIGHT, START, UP, A, B

from .styles import answer, play


def tour(game: Any) -> Iterator[int]:
    yield from tap(DOWN, DOWN, A, *[A] * 9, DOWN, A, B)  # the rules, and the best runs
    yield from tap(A, DOWN, RIGHT, DOWN, RIGHT, LEFT, DOWN, A, UP, RIGHT, A, DOWN, LEFT, DOWN)
    for _ in range(2):
        yield from islice(play(game), 500)
        yield from _back_to_the_island(game)
        yield from (0, B, B | UP, 0, 0)
        yield from tap(DOWN, RIGHT, A, B, UP, RIGHT, *[DOWN] * 8, RIGHT, RIGHT, RIGHT, B)
        yield from _back_to_the_island(game)
        yield from (0, 0, *tap(START, DOWN, DOWN, A))
        while game.scene.name != "title":
            yield 0
    yield from tap(DOWN, A, A, B, B)  # a new run asks first


def _back_to_the_island(game: Any) -> Iterator[int]:
    yield 0
    while game.scene.name != "island":
        yield from tap(B) if game.scene.name in ("backpack", "chart") else answer(game)

"""Three ways to play without looking. None of them should finish a voyage."""

from collections.abc import Iterator
from itertools import cycle

from lantern.core.pad import LEFT, RIGHT, UP, A

from ..model.arena import Arena


def spin(arena: Arena) -> Iterator[int]:
    """Hold a direction, and tap A."""
    return cycle([RIGHT | A] * 3 + [RIGHT] * 3)


def sweep(arena: Arena) -> Iterator[int]:
    """Fly from wall to wall, firing."""
    yield from [RIGHT | A] * 16
    yield from cycle([UP | A] * 90 + [LEFT | A] * 30)


def stand(arena: Arena) -> Iterator[int]:
    """Stand still, firing."""
    return cycle([A])

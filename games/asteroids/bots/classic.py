"""Plays Classic by the buttons: it leads its shots, and thrusts out of the way of rocks."""

from collections.abc import Iterator
from typing import cast

from lantern.core.pad import LEFT, RIGHT, UP, A

from ..model.space import QUARTER, Space
from ..rules import Game
from ..scenes.classic import Classic
from .sight import Sight

_GLANCE = 6  # ticks between decisions, so it fires at most ten times a second


def space_of(game: Game) -> Space:
    return cast("Classic", game.scene).space


def fly(game: Game) -> Iterator[int]:
    """Play the game that has begun, to its end."""
    while game.scene.name == "classic":
        yield from _glance(space_of(game))


def swarm(game: Game, ticks: int) -> Iterator[int]:
    """The worst case: break all eight rocks into 32, then for so many `ticks` shoot to miss."""
    space = space_of(game)
    while ticks > 0 and game.scene.name == "classic":
        for held in _glance(space, spares_small=True):
            ticks -= space.rock_count == 32 and not space.ammo
            yield held


def _glance(space: Space, spares_small: bool = False) -> Iterator[int]:
    """Look once, and hold the buttons for the next few ticks."""
    sight = Sight(space)
    escape = sight.escape()
    turn = sight.aim(spares_small) if escape is None else escape
    ticks = round(turn / sight.turn_speed)
    for tick in range(_GLANCE - 1):
        if tick < abs(ticks):
            yield RIGHT if ticks > 0 else LEFT
        else:
            yield 0 if escape is None else UP
    fires = False
    if space.ammo and space.ship.alive:
        sight = Sight(space)
        if not spares_small:
            fires = sight.shot(0.5) is not None
        elif space.rock_count == 32:
            fires = sight.shot(1.5) is None
        elif space.ammo == len(space.bullets):  # or new halves might stray into a bullet
            fires = sight.shot(0) not in (None, QUARTER) and sight.shot(1.5) != QUARTER
    yield A if fires else 0

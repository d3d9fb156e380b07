"""Plays Asteroids by the buttons: it leads its shots, and thrusts out of the way of rocks."""

from collections.abc import Iterator
from itertools import islice
from typing import cast

from lantern.core.pack import pack
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

from .bots.sight import Sight
from .model.space import SMALL, Space
from .rules import Game
from .scenes.play import Play

FRAME_CAP = 20_000

_GLANCE = 6  # ticks between decisions, so it fires at most ten times a second


def play(game: Game, preset: int = 0) -> Iterator[int]:
    while game.scene.name == "title":
        yield RIGHT if game.preset != preset else A
        yield 0
    yield from _fly(game)
    yield from _sign()


def tour(game: Game) -> Iterator[int]:
    """Visit every screen, and play Classic: well for 6,000 ticks, then recklessly to the end."""
    yield from [0] * 600
    yield from _taps(DOWN, A, *[RIGHT] * 4, DOWN, RIGHT, DOWN, LEFT, *[UP] * 2, RIGHT, B)
    yield from _taps(DOWN, A, RIGHT, LEFT, A)
    yield from islice(_fly(game), 6000)
    while game.scene.name == "play":
        yield UP if _space(game).ticks % 90 else RIGHT
    yield from _sign()


def arcade(game: Game) -> Iterator[int]:
    return islice(play(game, 2), 4000)


def swarm(game: Game) -> Iterator[int]:
    """The worst case: break all eight rocks into 32 small ones, then shoot only to miss."""
    yield from _taps(DOWN, A, DOWN, *[RIGHT] * 6, A)  # Classic, but with nine lives
    space = _space(game)
    crowded = 0
    while crowded < 600 and game.scene.name == "play":
        for held in _glance(space, spares_small=True):
            crowded += space.rock_count == 32 and not space.ammo
            yield held


def _record_to_beat() -> tuple[int, bytes]:
    return 1, pack((0, [], b"AAA", [[(5000, b"AAA")] + [(0, b"---")] * 4] * 4))


BENCH = {"tour": (tour, _record_to_beat), "arcade": arcade, "32 rocks": swarm}


def _space(game: Game) -> Space:
    return cast("Play", game.scene).space


def _taps(*buttons: int) -> Iterator[int]:
    for button in buttons:
        yield from [button] + [0] * 14


def _sign() -> Iterator[int]:
    yield from [0] * 60  # a result ignores the buttons for a second
    yield from _taps(UP, A, DOWN, A, A)


def _fly(game: Game) -> Iterator[int]:
    while game.scene.name == "play":
        yield from _glance(_space(game))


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
            fires = sight.shot(0) not in (None, SMALL) and sight.shot(1.5) != SMALL
    yield A if fires else 0

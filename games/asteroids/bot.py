"""Plays Asteroids by the buttons. This file works the menus, and bots/ does the flying."""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import cast

from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B
from lantern.core.rng import Random

from .bots import classic
from .bots.pilot import GOOD, Pilot, Skill
from .model.arena import Arena
from .model.trip import UPGRADES
from .rules import Game
from .scenes.dock import FLY_ON, REPAIR, REPAIR_PRICE, Dock
from .scenes.wave import Wave

FRAME_CAP = 60_000

_WISHES = ("heavy", "plating", "rapid", "seeker", "fork", "battery", "nova", "magnet", "pierce")


def play(game: Game, skill: Skill = GOOD) -> Iterator[int]:
    """Fly a voyage to its ending or its first defeat."""
    return voyage(game, Pilot(skill, game.rng.state[0]).fly)


def voyage(game: Game, fly: Callable[[Arena], Iterator[int]]) -> Iterator[int]:
    """The same, with the buttons that `fly` gives in each wave."""
    yield from (0, A)
    while game.scene.name not in ("game_over", "ending"):
        scene = game.scene
        if scene.name in ("wave", "boss"):
            for held in fly(cast("Wave", scene).arena):
                yield held
                if game.scene is not scene:
                    break
        elif scene.name == "dock":
            yield from _shop(cast("Dock", scene))
        elif scene.name == "chart":
            yield from [0] * 70 + [A]
        else:
            yield 0
    yield from _sign() if game.scene.name == "game_over" else [0] * 70


def play_classic(game: Game, preset: int = 0) -> Iterator[int]:
    """Play a game of Classic on a `preset`, from the title of a new console."""
    yield from _taps(DOWN, *[RIGHT] * preset, A)
    yield from classic.fly(game)
    yield from _sign()


def tour(game: Game) -> Iterator[int]:
    """Visit the scores and the options, play Classic in a crowd, and then crash to the end."""
    yield from _taps(UP, A, RIGHT, LEFT, B, UP, A, RIGHT, LEFT, DOWN, *[RIGHT] * 6, A)
    yield from classic.swarm(game, 600)
    yield from islice(classic.fly(game), 1000)
    while game.scene.name == "classic":
        yield UP if classic.space_of(game).ticks % 90 else RIGHT
    yield from _sign()


def _last_sector() -> tuple[int, bytes]:
    """A save with the upgrades that put the most on the screen."""
    game = Game(Random(0), f"{Path(__file__).parent}/")
    trip = game.checkpoint
    for name, most in UPGRADES:
        setattr(trip, name, 0 if name in ("flywheel", "battery") else most)
    trip.wave, trip.score, trip.hull = 11, 60_000, trip.full_hull()
    return game.SAVE_VERSION, game.save()


BENCH = {"voyage": play, "last sector": (play, _last_sector), "classic": tour}


def _taps(*buttons: int) -> Iterator[int]:
    for button in buttons:
        yield from [button] + [0] * 14


def _sign() -> Iterator[int]:
    yield from [0] * 62  # a result ignores the buttons for a second
    yield from _taps(UP, A, DOWN, A, A)


def _shop(dock: Dock) -> Iterator[int]:
    """Mend what it can pay for, and take the upgrade that it likes best."""
    trip = dock.trip
    yield from [0] * 45
    while trip.hull < trip.full_hull() and trip.crystals >= REPAIR_PRICE:
        yield from _taps(A if dock.menu.index == REPAIR else UP)
    names = ["" if offer == FLY_ON else UPGRADES[offer][0] for offer in dock.offers]
    wanted = next((names.index(name) for name in _WISHES if name in names), 0)
    while dock.menu.index != wanted:
        yield from _taps(DOWN)
    yield A

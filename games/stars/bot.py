"""Plays Catching Stars from the title on. The rowing itself is in bots/."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import cast

from lantern.core.pack import pack
from lantern.core.pad import RIGHT, A
from lantern.core.rules import PLAYING

from .bots.rower import row
from .model.sky import Sky
from .rules import CLASSIC, NIGHTS, Game
from .scenes.play import Play

FRAME_CAP = 70_000

Rower = Callable[[Sky], Iterator[int]]


def play(game: Game, mode: int = NIGHTS, rower: Rower = row) -> Iterator[int]:
    """Choose a `mode`, and let a `rower` play its rounds until the end, or until one is lost."""
    while game.outcome == PLAYING:
        if game.scene.name == "play":
            moves = rower(cast("Play", game.scene).sky)
            while game.scene.name == "play":
                yield next(moves)
        else:
            yield RIGHT if game.scene.name == "title" and game.mode != mode else A
            yield 0


def play_classic(game: Game) -> Iterator[int]:
    return play(game, CLASSIC)


def save_after(nights: int) -> tuple[int, bytes]:
    """Return the version and the data of a save in which so many `nights` are won."""
    won = [1] * nights + [0] * (12 - nights)
    return 2, pack((NIGHTS, [0, 0, 150], [0, 0, 9000], won, [5000 * n for n in won]))


BENCH = {
    "tenth night": (play, partial(save_after, 9)),
    "finale": (play, partial(save_after, 10)),
    "classic": play_classic,
}

"""Plays Still Standing by the buttons. bots/styles.py has the decisions."""

from collections.abc import Iterator
from itertools import islice

from host_sim.testing import Player

from .bots.styles import play, stay_home
from .bots.tour import tour
from .rules import Game

__all__ = ["play", "stay_home"]

FRAME_CAP = 60_000


def late_save() -> tuple[int, bytes]:
    player = Player(Game)
    player.play(play, 20_000)
    return Game.SAVE_VERSION, player.game.save()


def resume(game: Game) -> Iterator[int]:
    return islice(play(game), 1000)


BENCH = {"full run": play, "every screen": tour, "saved run": (resume, late_save)}

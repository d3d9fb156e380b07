"""Farms with care through the year, until it sails away."""

from collections.abc import Iterator

from .bots.habits import Careful
from .bots.tour import full_farm, round_the_farm, tour
from .rules import Game

FRAME_CAP = 150_000


def play(game: Game) -> Iterator[int]:
    return Careful(game).play()


BENCH = {
    "campaign": play,
    "late screens": (tour, full_farm),
    "full farm": (round_the_farm, lambda: full_farm(has_boat=1)),
}

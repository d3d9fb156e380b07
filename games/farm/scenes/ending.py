"""The boat is bought. Play goes on afterwards."""

from lantern.core.rules import WON

from ..rules import Game
from .talk import Talk


class Ending(Talk):
    tune = picture = "ending"

    def __init__(self, game: Game) -> None:
        super().__init__(game, "ending", b"Day %d" % game.farm.day)
        game.outcome, game.wants_save = WON, True

"""The judging at a season's end."""

from ..model.farm import SEASONS
from ..rules import Game
from .talk import Talk

_RIBBONS = ("no", "bronze", "silver", "gold")


class Fair(Talk):
    tune, picture = "ending", "fair"

    def __init__(self, game: Game, kinds: int, ribbon: int, prize: int) -> None:
        season = SEASONS[game.farm.season()]
        passage = "%s fair" % season.decode()
        self._verdict = "Kinds on your stall: `%d`.\nYou win `%s ribbon`, and `%dg`." % (
            kinds,
            ("a " if ribbon else "") + _RIBBONS[ribbon],
            prize,
        )
        super().__init__(game, passage, season + b" fair")

    def complete(self, pages: list[str]) -> list[str]:
        return pages + [self._verdict]

    def close(self, forwards: bool) -> None:
        if forwards:
            self.game.go("island")

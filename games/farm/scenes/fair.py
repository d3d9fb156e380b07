"""The judging at a season's end."""

from __future__ import annotations

from ..model.farm import SEASONS
from ..rules import Game
from .talk import Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_RIBBONS = ("no", "bronze", "silver", "gold")


class Fair(Talk):
    tune = "ending"
    hint = b"\a Next"

    def __init__(self, game: Game, kinds: int, ribbon: int, prize: int) -> None:
        season = SEASONS[game.farm.season()]
        passage = "%s fair" % season.decode()
        self.picture = "%s_fair" % season.lower().decode()
        self._verdict = "Kinds on your stall: `%d`.\nYou win `%s ribbon`, and `%dg`." % (
            kinds,
            ("a " if ribbon else "") + _RIBBONS[ribbon],
            prize,
        )
        super().__init__(game, passage, season + b" fair")

    def prepare(self) -> Iterator[tuple[int, str]]:
        """Its picture takes long enough to read to need a progress bar."""
        yield 50, "Setting out your stall..."

    def complete(self, pages: list[str]) -> list[str]:
        return pages + [self._verdict]

    def close(self, forwards: bool) -> None:
        if forwards:
            self.game.go("island")

"""A crossing between the island and Star Isle. The first is the ending, and play goes on."""

from __future__ import annotations

from lantern.core.pad import Pad
from lantern.core.rules import WON

from ..model.farm import JETTY
from ..rules import Game
from .talk import Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Voyage(Talk):
    """Its first half has the picture of the boat, and on the way out the rest has Star Isle."""

    tune = "ending"
    hint = b"\a Next"

    def __init__(self, game: Game, is_first: bool = False) -> None:
        farm, jetties = game.farm, game.farm.land.where(JETTY)
        if len(jetties) > 1:
            farm.away ^= 1
            row, column = divmod(jetties[-farm.away], farm.land.columns)
            farm.x, farm.y = column * 16 + 8, row * 16 + 8
        passage = "ending" if is_first else "sailing out" if farm.away else "sailing home"
        super().__init__(game, passage, b"Day %d" % farm.day)
        self._wait = 30 if is_first else 0  # ticks, so that no stray press skips the ending
        self.picture = "" if is_first else "ending"  # the ending is saved before it has one
        if is_first:
            game.award("boat")
            game.wants_save = True

    def prepare(self) -> Iterator[tuple[int, str]]:
        """Its picture takes long enough to read to need a progress bar."""
        yield 50, "Casting off..."

    def step(self, pad: Pad) -> None:
        if self._wait:
            self._wait -= 1
            if not self._wait:
                self.game.outcome = WON
        else:
            super().step(pad)
        if self._wait < 25:
            is_there = self.game.farm.away and 2 * self.dialogue.page >= len(self.dialogue.pages)
            self.picture = "isle" if is_there else "ending"

    def close(self, forwards: bool) -> None:
        if forwards:
            self.game.go("island")

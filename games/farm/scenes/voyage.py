"""A crossing between the island and Star Isle. The first is the ending, and play goes on."""

from lantern.core.pad import Pad
from lantern.core.rules import WON

from ..model.farm import JETTY
from ..rules import Game
from .talk import Talk


class Voyage(Talk):
    tune = picture = "ending"

    def __init__(self, game: Game, is_first: bool = False) -> None:
        farm, jetties = game.farm, game.farm.land.where(JETTY)
        if len(jetties) > 1:
            farm.away ^= 1
            row, column = divmod(jetties[-farm.away], farm.land.columns)
            farm.x, farm.y = column * 16 + 8, row * 16 + 8
        passage = "ending" if is_first else "sailing out" if farm.away else "sailing home"
        super().__init__(game, passage, b"Day %d" % farm.day)
        self._wait = 30 if is_first else 0  # ticks, so that no stray press skips the ending
        if is_first:
            game.award("boat")

    def step(self, pad: Pad) -> None:
        if self._wait:
            self._wait -= 1
            self.game.wants_save |= self._wait == 15  # once the picture is up
            if not self._wait:
                self.game.outcome = WON
        else:
            super().step(pad)

    def close(self, forwards: bool) -> None:
        if forwards:
            self.game.go("island")

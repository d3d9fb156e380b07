"""Save, and then go to the title."""

from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..rules import Game


class Leave(Scene):
    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.put_away()
        game.campaign = game.board = game.battle = None
        game.save_soon()
        self._ticks = 0

    def step(self, pad: Pad) -> None:
        self._ticks += 1
        if self._ticks == 6:  # by when the save is done
            self.game.to_title()

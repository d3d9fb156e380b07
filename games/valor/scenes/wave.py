"""The banner of a new wave, for as long as its beat lasts."""

from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..model.classic.battle import Battle
from ..rules import Game


class Wave(Scene):
    game: Game

    def __init__(self, game: Game, battle: Battle) -> None:
        super().__init__(game)
        self._battle = battle

    def step(self, pad: Pad) -> None:
        if self._battle.timer:
            self._battle.timer = 0 if pad.pressed else self._battle.timer - 1
        else:
            self.game.pop()

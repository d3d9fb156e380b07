"""A monster's stat sheet."""

from lantern.core.pad import A, B, Pad
from lantern.core.scenes import Scene

from ..model.units import Monster
from ..rules import Game


class Look(Scene):
    game: Game

    def __init__(self, game: Game, monster: Monster) -> None:
        super().__init__(game)
        self.monster = monster

    def step(self, pad: Pad) -> None:
        if pad.pressed & B:
            self.game.emit("back")
        if pad.pressed & (A | B):
            self.game.pop()

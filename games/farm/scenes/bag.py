"""Sort the bag."""

from lantern.core.open_bag import browse
from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..rules import Game


class Bag(Scene):
    game: Game

    def step(self, pad: Pad) -> None:
        if browse(self.game.farm.bag, pad, self.game):
            self.game.pop()

    def snapshot(self) -> object:
        return self.game.farm.bag.cursor

"""The end of a round, won or lost."""

from lantern.core.menu import WAITING, Menu
from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..rules import Game


class Result(Scene):
    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.tune, game.wants_save = game.outcome, True
        self.menu = Menu(("Play again", "Title screen"))

    def step(self, pad: Pad) -> None:
        choice = self.menu.step(pad, self.game)
        if choice == 0:
            self.game.go("play")
        elif choice != WAITING:
            self.game.emit("back")
            self.game.go("title")

    def snapshot(self) -> object:
        return self.menu.index

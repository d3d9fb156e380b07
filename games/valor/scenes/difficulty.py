"""A new game's difficulty."""

from lantern.core.menu import Menu

from ..rules import MODES, Game
from .question import Question


class Difficulty(Question):
    def __init__(self, game: Game, mode: int) -> None:
        super().__init__(game)
        self._mode = mode
        self.menu = Menu(("Easy", "Normal", "Hard"), 1)
        self.explain()

    def explain(self) -> None:
        self.game.log.say(b"How strong are the monsters?")

    def choose(self, index: int) -> None:
        self.game.emit("select")
        self.game.go(MODES[self._mode], index)

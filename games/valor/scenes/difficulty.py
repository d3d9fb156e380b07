"""A new game's second question."""

from lantern.core.menu import Menu

from ..rules import Game
from .question import Question


class Difficulty(Question):
    def __init__(self, game: Game, stage: int) -> None:
        super().__init__(game)
        self._stage = stage
        self.menu = Menu(("Easy", "Normal", "Hard"), 1)
        self.explain()

    def explain(self) -> None:
        self.game.log.say(b"How strong are the monsters?")

    def choose(self, index: int) -> None:
        self.game.emit("select")
        self.game.push("welcome", self._stage, index)

"""A new game's first question."""

from lantern.core.menu import Menu

from ..rules import Game
from .question import Question


class Mode(Question):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.menu = Menu(("Skirmish", "Campaign"))  # each line's number is its first stage
        self.explain()

    def explain(self) -> None:
        game = self.game
        game.log.say(b"This replaces the saved battle" if game.battle else b"One battle, or six?")

    def choose(self, index: int) -> None:
        self.game.emit("select")
        self.game.push("difficulty", index)

"""The question before a battle is given up."""

from lantern.core.menu import Menu

from ..rules import Game
from .question import Question


class Concede(Question):
    heading = b"Concede?"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.menu = Menu(("Fight on", "Give up"))
        game.log.say(b"")

    def choose(self, index: int) -> None:
        battle = self.game.battle or self.game.board
        if battle and self.menu.items[index] == b"Give up":
            battle.concede()
        self.game.pop()

"""The question before a battle is given up."""

from lantern.core.menu import Menu

from ..model.battle import CONCEDED, Battle
from ..rules import Game
from .question import Question


class Concede(Question):
    heading = b"Concede?"

    def __init__(self, game: Game, battle: Battle) -> None:
        super().__init__(game)
        self._battle = battle
        self.menu = Menu(("Fight on", "Give up"))
        game.log.say(b"")

    def choose(self, index: int) -> None:
        if self.menu.items[index] == b"Give up":
            self._battle.result = CONCEDED
        self.game.pop()

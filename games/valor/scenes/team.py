"""The three heroes' stat sheets."""

from lantern.core.menu import Menu

from ..model.classic.battle import Battle
from ..rules import Game
from .question import Question


class Team(Question):
    heading = b"Team"

    def __init__(self, game: Game, battle: Battle) -> None:
        super().__init__(game)
        self._battle, self.heroes = battle, battle.heroes
        self.menu = Menu([hero.name() for hero in battle.heroes], battle.active)

    def choose(self, index: int) -> None:
        self.back()

    def back(self) -> None:
        self.game.pop()
        self.game.push("actions", self._battle)

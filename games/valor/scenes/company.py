"""The sheets of the campaign's three heroes."""

from lantern.core.menu import Menu

from ..model.units import Hero
from ..rules import Game
from .question import Question


class Company(Question):
    heading = b"Party"

    def __init__(self, game: Game, heroes: list[Hero]) -> None:
        super().__init__(game)
        self.heroes = heroes
        self.menu = Menu([hero.name() for hero in heroes])

    def choose(self, index: int) -> None:
        self.back()

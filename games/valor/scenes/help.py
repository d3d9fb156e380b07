"""The rules, from the pause menu."""

from ..rules import Game
from .tale import Tale


class Help(Tale):
    def __init__(self, game: Game) -> None:
        super().__init__(game, "welcome", "How to play", "lesson")

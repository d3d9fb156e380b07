"""The rules, from the pause menu."""

from ..rules import Game
from .tale import Tale, read_pages


class Help(Tale):
    def __init__(self, game: Game) -> None:
        passage, picture = ("rules", "marks") if game.board else ("welcome", "lesson")
        super().__init__(game, read_pages(game, passage), "How to play", picture)

    def leave(self, forwards: bool) -> None:
        if self.game.board:
            self.game.go("fight")
        else:
            self.game.pop()

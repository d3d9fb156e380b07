"""What is amiss with a save that has just been opened."""

from ..rules import Game
from .tale import Tale, read_pages


class Notice(Tale):
    def __init__(self, game: Game, passage: str, cause: str) -> None:
        super().__init__(game, read_pages(game, passage, cause=cause), "Your save", "battle0")

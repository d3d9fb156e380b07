"""The rules, before a new game's party is picked."""

from ..rules import Game
from .tale import Tale


class Welcome(Tale):
    def __init__(self, game: Game, stage: int, difficulty: int) -> None:
        super().__init__(game, "welcome", "Welcome", "lesson")
        self._stage, self._difficulty = stage, difficulty

    def resume(self) -> None:
        super().resume()
        self.dialogue.page = 0

    def leave(self, forwards: bool) -> None:
        if forwards:
            self.game.emit("select")
            self.game.push("party", self._stage, self._difficulty)
        else:
            self.game.pop()

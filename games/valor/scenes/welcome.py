"""Classic's rules, before its party is picked."""

from __future__ import annotations

from ..rules import Game
from .tale import Tale, read_pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .party import Begin


class Welcome(Tale):
    def __init__(self, game: Game, begin: Begin) -> None:
        super().__init__(game, read_pages(game, "welcome"), "Welcome", "lesson")
        self._begin = begin

    def leave(self, forwards: bool) -> None:
        if forwards:
            self.game.turn_to("party", self._begin)
        else:
            self.game.pop()

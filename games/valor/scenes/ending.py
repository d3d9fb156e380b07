"""The end of the campaign."""

from lantern.core.rules import WON

from ..rules import Game
from .tale import Tale


class Ending(Tale):
    def __init__(self, game: Game) -> None:
        super().__init__(game, "ending", "Dawn", "ending")
        game.outcome = WON
        game.play_music(game.music)

    def leave(self, forwards: bool) -> None:
        game = self.game
        game.emit("select")
        if forwards:
            game.go("title")
        else:
            game.go("result", game.battle)

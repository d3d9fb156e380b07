"""The words that open a skirmish, or resume one."""

from lantern.core.rules import PLAYING

from ..model.classic.battle import Battle
from ..rules import Game
from .tale import Tale, read_pages


class Briefing(Tale):
    def __init__(self, game: Game, battle: Battle) -> None:
        super().__init__(game, read_pages(game, "battle0"), "Skirmish", "battle0")
        self._battle = battle
        game.outcome = PLAYING
        if not battle.round:
            game.save_soon()
        game.play_music(game.music)

    def leave(self, forwards: bool) -> None:
        if forwards:
            self.game.turn_to("battle", self._battle)
        else:
            self.game.go("leave")

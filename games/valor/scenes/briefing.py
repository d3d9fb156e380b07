"""The words that open a battle, or resume one."""

from lantern.core.rules import PLAYING

from ..model.battle import LAST_STAGE, Battle
from ..rules import Game
from .tale import Tale


class Briefing(Tale):
    def __init__(self, game: Game, battle: Battle) -> None:
        name = "battle%d" % battle.stage
        heading = "Battle %d of %d" % (battle.stage, LAST_STAGE) if battle.stage else "Skirmish"
        super().__init__(game, name, heading, name)
        self._battle = battle
        game.outcome, game.wants_save = PLAYING, True
        game.play_music(game.music)

    def leave(self, forwards: bool) -> None:
        if forwards:
            self.game.go("battle", self._battle)
        else:
            self.game.go("title")

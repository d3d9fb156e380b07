"""How a battle ended, and what comes next."""

from lantern.core.menu import Menu
from lantern.core.rules import LOST, WON

from ..model.battle import ALL_DOWN, CONCEDED, LAST_STAGE, OVERRUN, VICTORY, Battle
from ..rules import Game
from .question import Question

_RESULTS = {
    VICTORY: b"Nexus taken in round #!",
    OVERRUN: b"Your nexus fell in round #",
    ALL_DOWN: b"All three fell in round #",
    CONCEDED: b"You conceded in round #",
}


class Result(Question):
    def __init__(self, game: Game, battle: Battle) -> None:
        super().__init__(game)
        self._battle = battle
        won = battle.result == VICTORY
        self._marches_on = won and battle.stage > 0
        self.picture = game.tune = WON if won else LOST
        if not self._marches_on:  # a campaign is won at its ending
            game.outcome = WON if won else LOST
        game.wants_save = True
        first = "March on" if self._marches_on else "Play again" if won else "Try again"
        self.menu = Menu((first, "Title screen"))
        game.log.say(_RESULTS[battle.result], battle.round)

    def choose(self, index: int) -> None:
        game, battle = self.game, self._battle
        stage = battle.stage + self._marches_on
        game.emit("select")
        if self.menu.items[index] == b"Title screen":
            game.go("title")
        elif stage > LAST_STAGE:
            game.go("ending")
        else:  # a campaign keeps its party, and a skirmish starts it afresh
            heroes = battle.heroes if stage else [game.new_hero(h.row) for h in battle.heroes]
            game.begin(heroes, stage, battle.difficulty)

    def back(self) -> None:
        self.game.emit("select")
        self.game.go("title")

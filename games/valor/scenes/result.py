"""How a skirmish ended."""

from lantern.core.menu import Menu
from lantern.core.rules import LOST, WON

from ..model.classic.battle import ALL_DOWN, CONCEDED, OVERRUN, VICTORY, Battle
from ..model.units import Hero
from ..rules import Game
from .classic import new_battle
from .question import Question

_RESULTS = {
    VICTORY: b"Nexus taken in round #!",
    OVERRUN: b"Your nexus fell in round #",
    ALL_DOWN: b"All three fell in round #",
    CONCEDED: b"You conceded in round #",
}


class Result(Question):
    def __init__(self, game: Game, battle: Battle) -> None:
        super().__init__(game, wait=30)
        self._battle = battle
        won = battle.result == VICTORY
        self.picture = game.tune = game.outcome = WON if won else LOST
        if won:
            game.award("classic")
        game.save_soon()
        self.menu = Menu(("Play again" if won else "Try again", "Title screen"))
        game.log.say(_RESULTS[battle.result], battle.round)

    def choose(self, index: int) -> None:
        game, battle = self.game, self._battle
        game.emit("select")
        if self.menu.items[index] == b"Title screen":
            self.back()
        else:
            heroes = [Hero(game.roster, game.goods, hero.row) for hero in battle.heroes]
            game.turn_to("briefing", new_battle(game, heroes, battle.difficulty))

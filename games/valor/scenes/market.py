"""The list of the market's stalls."""

from lantern.core.menu import Menu

from ..model.units import Hero
from ..rules import Game
from .question import Question

_STALLS = (b"Weapons", b"Spells", b"Armour", b"Potions", b"Sell")
_KINDS = ("weapon", "spell", "armour", "potion", "")


class Market(Question):
    heading = b"Market"

    def __init__(self, game: Game, hero: Hero) -> None:
        super().__init__(game)
        self.hero = hero
        self.menu = Menu(_STALLS)
        self.explain()

    def explain(self) -> None:
        self.game.log.say(b"Shopping does not cost a turn")

    def choose(self, index: int) -> None:
        self.game.emit("select")
        self.game.push("stall", self.hero, _STALLS[index], _KINDS[index])

    def back(self) -> None:
        self.game.log.say(b"")
        self.game.pop()

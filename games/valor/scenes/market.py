"""The list of the market's stalls. Left and right bring another of the heroes to the counter."""

from __future__ import annotations

from lantern.core.menu import Menu
from lantern.core.pad import LEFT, RIGHT, Pad

from ..model.units import Hero
from ..rules import Game
from .question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..model.log import Log

    Describe = Callable[[Log, Hero, int], None]  # says what a good would do for a hero

_STALLS = (b"Weapons", b"Spells", b"Armour", b"Potions", b"Sell")
_KINDS = ("weapon", "spell", "armour", "potion", "")


class Market(Question):
    heading = b"Market"

    def __init__(self, game: Game, heroes: list[Hero], describe: Describe) -> None:
        super().__init__(game)
        self._heroes, self.hero, self._describe = heroes, heroes[0], describe
        self.menu = Menu(_STALLS)
        self.explain()

    def step(self, pad: Pad) -> None:
        heroes = self._heroes
        if pad.pressed & (LEFT | RIGHT) and len(heroes) > 1:
            self.game.emit("move")
            self.hero = heroes[(heroes.index(self.hero) + (pad.dx or 1)) % len(heroes)]
        else:
            super().step(pad)

    def explain(self) -> None:
        words = b"\1\2 Another hero" if self.game.campaign else b"Shopping does not cost a turn"
        self.game.log.say(words)

    def choose(self, index: int) -> None:
        self.game.emit("select")
        self.game.push("stall", self.hero, _STALLS[index], _KINDS[index], self._describe)

    def back(self) -> None:
        self.game.log.say(b"")
        self.game.pop()

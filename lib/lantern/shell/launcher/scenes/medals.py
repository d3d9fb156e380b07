"""The list of a game's medals: those earned, and those left."""

from lantern.core.menu import BACK, Menu
from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..card import Card
from ..rules import Launcher


class Medals(Scene):
    game: Launcher

    def __init__(self, game: Launcher, card: Card) -> None:
        super().__init__(game)
        self.card, self.earned = card, card.earned(game.archive())
        self.menu = Menu([title for _, title, _ in card.medals])

    def step(self, pad: Pad) -> None:
        if self.menu.step(pad, self.game) == BACK:
            self.game.pop()

"""How to play."""

from lantern.core.menu import WAITING, Dialogue
from lantern.core.pad import Pad
from lantern.core.scenes import Scene
from lantern.core.story import Passage

from ..rules import Game


class Help(Scene):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.dialogue = Dialogue(Passage(game, "help").pages(), 30, 4)

    def step(self, pad: Pad) -> None:
        if self.dialogue.step(pad, self.game) != WAITING:
            self.game.pop()

    def snapshot(self) -> object:
        return self.dialogue.page

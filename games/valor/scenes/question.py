"""The base of the scenes that are one menu, which B closes."""

from lantern.core.menu import BACK, Menu
from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..rules import Game


class Question(Scene):
    game: Game
    menu: Menu
    heading = b""

    def __init__(self, game: Game, wait: int = 0) -> None:
        super().__init__(game)
        self.wait = wait  # ticks for which the buttons are ignored

    def step(self, pad: Pad) -> None:
        if self.wait:
            self.wait -= 1
            return
        index = self.menu.index
        choice = self.menu.step(pad, self.game)
        if choice == BACK:
            self.back()
        elif choice >= 0:
            self.choose(choice)
        elif self.menu.index != index:
            self.explain()

    def resume(self) -> None:
        self.explain()

    def explain(self) -> None:
        """Say in the log what the line under the cursor means."""

    def choose(self, index: int) -> None:
        raise NotImplementedError

    def back(self) -> None:
        self.game.pop()

    def snapshot(self) -> object:
        return self.menu.index

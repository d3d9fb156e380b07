"""The title's menu."""

from lantern.core.menu import Menu
from lantern.core.pad import Pad
from lantern.core.rules import PLAYING
from lantern.core.scenes import Scene

from ..rules import Game


class Title(Scene):
    game: Game
    tune = "title"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.outcome = PLAYING
        self._entries = ("Continue", "New run", "Best runs", "How to play")[0 if game.run else 1 :]
        self.menu = Menu(self._entries)

    def step(self, pad: Pad) -> None:
        game = self.game
        choice = self.menu.step(pad, game)
        if choice < 0:
            return
        game.emit("select")
        entry = self._entries[choice]
        if entry == "Continue":
            game.go("arrival", game.run)
        elif entry == "How to play":
            game.push("help")
        else:
            game.go("setup" if entry == "New run" else "records")

    def resume(self) -> None:
        self.menu.index = 0

    def snapshot(self) -> object:
        return self.menu.index

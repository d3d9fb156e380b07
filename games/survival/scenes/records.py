"""The five best runs. Choosing one plays its island again."""

from lantern.core.menu import BACK, Menu
from lantern.core.pad import Pad
from lantern.core.rules import PLAYING
from lantern.core.scenes import Scene

from ..rules import Game


class Records(Scene):
    game: Game
    tune = "title"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.outcome = PLAYING
        self.menu = Menu([record.name for record in game.records])

    def step(self, pad: Pad) -> None:
        game = self.game
        choice = self.menu.step(pad, game)
        if choice == BACK:
            game.go("title")
        elif choice >= 0:
            game.emit("select")
            game.island = game.records[choice].island
            game.go("setup", game.records[choice].seed)

    def snapshot(self) -> object:
        return self.menu.index

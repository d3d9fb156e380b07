"""The menu over the title, and its question before a farm is erased."""

from lantern.core import menu
from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..model.farm import SEASONS, Farm
from ..rules import Game

_ERASE = b"Erase your farm?"


class Menu(Scene):
    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._offer(0 if game.started else 1)

    def _offer(self, index: int) -> None:
        farm, self.heading = self.game.farm, b""
        self.menu = menu.Menu((b"Continue", b"New game", b"Credits", b"???"), index)
        date = SEASONS[farm.season()] + b" %d" % farm.date()
        self.menu.note(0, date if self.game.started else b"no save")

    def step(self, pad: Pad) -> None:
        game, choice = self.game, self.menu.step(pad, self.game)
        if choice == 0 and not game.started:
            game.emit("deny")
        elif choice >= 0:
            game.emit("select")
            self._choose(choice)
        elif choice == menu.BACK and self.heading:
            self._offer(1)
        elif choice == menu.BACK:
            game.pop()

    def _choose(self, choice: int) -> None:
        game = self.game
        if choice == 2:
            game.push("talk", "credits", b"Credits")
        elif choice == 3:
            game.push("riddle")
        elif choice == 1 and game.started and not self.heading:
            self.heading, self.menu = _ERASE, menu.Menu((b"Keep my farm", b"Start over"))
        else:
            if choice == 1 and game.started:
                game.farm = Farm(game.crops, game.items, game.start)
            game.started = True
            game.go("arrival")

    def snapshot(self) -> object:
        return self.heading, self.menu.index

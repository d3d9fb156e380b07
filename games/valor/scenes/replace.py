"""The question before a new game takes the place of a saved one."""

from lantern.core.menu import Menu

from ..rules import BATTLES, MODES, SAVED, Game
from .question import Question


class Replace(Question):
    def __init__(self, game: Game, mode: int) -> None:
        super().__init__(game)
        self._mode = mode
        stage = min(game.stage + 1, BATTLES)
        self.heading = b"A saved skirmish" if mode else b"Battle %d of %d" % (stage, BATTLES)
        self.menu = Menu(("Go on with it", "Erase it, start anew"))
        self.explain()

    def explain(self) -> None:
        self.game.log.say(b"Its party and goods will be lost" if self.menu.index else b"")

    def choose(self, index: int) -> None:
        self.game.emit("select")
        if index:
            self.game.push("difficulty", self._mode)
        else:
            self.game.go(MODES[self._mode], SAVED)

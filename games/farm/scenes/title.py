"""The title, and the two menus that lead from it to a farm."""

from lantern.core.menu import BACK, Menu
from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..rules import Game

_ERASE = b"Erase your farm?"
_MENUS = {  # by heading
    b"": ("Play", "Credits", "???"),
    b"Play": ("Continue", "New game"),
    _ERASE: ("Keep my farm", "Start over"),
}


class Title(Scene):
    game: Game
    tune = "sunny"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._ask(b"", "Play")

    def _ask(self, heading: bytes, cursor_on: str) -> None:
        self.heading = heading
        self.menu = Menu(_MENUS[heading], _MENUS[heading].index(cursor_on))
        if heading == b"Play":
            self.menu.note(0, b"Day %d" % self.game.farm.day if self.game.started else b"no save")

    def step(self, pad: Pad) -> None:
        choice = self.menu.step(pad, self.game)
        if choice >= 0:
            self._choose(_MENUS[self.heading][choice])
        elif choice == BACK and self.heading == _ERASE:
            self._ask(b"Play", "New game")
        elif choice == BACK and self.heading:
            self._ask(b"", "Play")

    def _choose(self, entry: str) -> None:
        game = self.game
        if entry == "Continue" and not game.started:
            game.emit("deny")
            return
        game.emit("select")
        if entry == "Play":
            self._ask(b"Play", "Continue" if game.started else "New game")
        elif entry == "Credits":
            game.push("talk", "credits", b"Credits")
        elif entry == "???":
            game.push("riddle")
        elif entry == "New game" and game.started:
            self._ask(_ERASE, "Keep my farm")
        else:
            if entry == "Start over":
                game.farm = game.new_farm()
            game.started = True
            game.go("morning")

    def snapshot(self) -> object:
        return self.heading, self.menu.index

"""The title's menu."""

from lantern.core.menu import Menu
from lantern.core.pad import LEFT, RIGHT, Pad
from lantern.core.rules import PLAYING
from lantern.core.scenes import Scene

from ..rules import MODES, Game

_ENTRIES = ("Play", "Mode", "Album", "Story", "Rules")


class Title(Scene):
    game: Game
    tune = "title"

    def __init__(self, game: Game, cursor_on: str = "Play") -> None:
        super().__init__(game)
        game.outcome = PLAYING
        self.menu = Menu(_ENTRIES, _ENTRIES.index(cursor_on))
        self._show_mode()

    def step(self, pad: Pad) -> None:
        game = self.game
        choice = self.menu.step(pad, game)
        entry = _ENTRIES[choice] if choice >= 0 else ""
        if entry == "Mode" or pad.repeated & (LEFT | RIGHT):
            game.mode = (game.mode + (-1 if pad.repeated & LEFT else 1)) % len(MODES)
            self._show_mode()
            game.emit("move")
        elif entry == "Play":
            game.night = game.next_night()
            game.go("dusk")
        elif entry:
            game.emit("select")
            if entry == "Album":
                game.go("album", game.next_night())
            elif entry == "Story":
                game.go("story", "story")
            else:
                game.go("help")

    def _show_mode(self) -> None:
        self.menu.note(_ENTRIES.index("Mode"), b"\1" + MODES[self.game.mode] + b"\2")

    def snapshot(self) -> object:
        return self.menu.index

"""The title's menu."""

from lantern.core.menu import Menu
from lantern.core.pad import LEFT, RIGHT, Pad
from lantern.core.rules import PLAYING
from lantern.core.scenes import Scene

from ..rules import Game

_ENTRIES = ("Play", "Mode", "Story", "Rules")
_MODES = (b"\1Festival\2", b"\1Classic\2", b"\1Endless\2")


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
            game.mode = (game.mode + (-1 if pad.repeated & LEFT else 1)) % len(_MODES)
            self._show_mode()
            game.emit("move")
        elif entry == "Play" and game.has_played:
            game.go("play")
        elif entry:  # a newcomer's Play leads through the story and the rules
            game.emit("select")
            game.go("help" if entry == "Rules" else "story", entry)

    def _show_mode(self) -> None:
        self.menu.note(_ENTRIES.index("Mode"), _MODES[self.game.mode])

    def snapshot(self) -> object:
        return self.menu.index

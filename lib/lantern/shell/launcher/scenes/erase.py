"""The question before a save is erased. The cursor is on Keep, so that A twice erases nothing."""

from lantern.core.menu import WAITING, Menu
from lantern.core.pad import Pad
from lantern.core.scenes import Scene
from lantern.hw.storage.archive import SETTINGS
from lantern.shell.saving import store

from ..records import settle
from ..rules import Launcher


class Erase(Scene):
    game: Launcher

    def __init__(self, game: Launcher, record: bytes, title: bytes) -> None:
        super().__init__(game)
        self._record, self.title = record, title
        self.menu = Menu(("Keep it", "Erase it for good"))

    def step(self, pad: Pad) -> None:
        game = self.game
        choice = self.menu.step(pad, game)
        if choice != WAITING:
            game.pop()
        if choice >= 0:
            game.emit("select")
        if choice == 1 and not self._record:  # a later Lantern's archive
            settle(game.console, True)
        elif choice == 1:
            game.console.settings.readable |= self._record == SETTINGS
            store(game.console, self._record, 0, b"")

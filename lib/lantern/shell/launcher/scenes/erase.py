"""The question before a save is erased. The cursor is on Keep, so that A twice erases nothing."""

from lantern.core.menu import WAITING, Menu
from lantern.core.pad import Pad
from lantern.core.scenes import Scene
from lantern.hw.storage.archive import CARD, SETTINGS
from lantern.hw.storage.saves import Saves
from lantern.shell.saving import store

from ..records import Entry
from ..rules import Launcher
from ..settle import settle


class Erase(Scene):
    game: Launcher

    def __init__(self, game: Launcher, entry: Entry) -> None:
        super().__init__(game)
        self.entry = entry
        if not entry.medals:
            choices: tuple[str, ...] = ("Erase it for good",)
        elif entry.progress:
            choices = ("Erase the save only", "Erase save and medals")
        else:
            choices = ("Erase the medals",)
        self.menu = Menu(("Keep it",) + choices)

    def step(self, pad: Pad) -> None:
        game, name = self.game, self.entry.name
        choice = self.menu.step(pad, game)
        if choice != WAITING:
            game.pop()
        if choice >= 0:
            game.emit("select")
        if choice > 0 and not name:  # a later Lantern's archive
            settle(game.console, True)
        elif choice > 0:
            game.console.settings.readable |= name == SETTINGS
            with_card = name != SETTINGS and choice == len(self.menu.items) - 1
            if store(game.console, name, 0, b"") and with_card:
                store(game.console, CARD + name, 0, b"")
        if choice > 0:
            Saves(game.console.save_memory)  # the list must show what is stored, if erasing failed

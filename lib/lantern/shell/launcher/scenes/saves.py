"""The list of saves."""

from lantern import hw
from lantern.core.menu import BACK, Menu
from lantern.core.pad import Pad
from lantern.core.scenes import Scene
from lantern.hw.storage.archive import CAPACITY, REPORT, SETTINGS
from lantern.hw.storage.report import owner_of

from ..records import Entry
from ..rules import Launcher


class Saves(Scene):
    game: Launcher

    def __init__(self, game: Launcher) -> None:
        super().__init__(game)
        archive = game.archive()
        self.is_full = archive.length > CAPACITY * 7 // 8
        hidden = (REPORT, SETTINGS) if game.console.settings.readable else (REPORT,)
        names = {owner_of(name) for name, _, _ in archive.records() if name not in hidden}
        if hw.saves_too_new:  # nothing else can be changed while they are there
            names = {b""}
        self.entries = []
        for name in names:  # a comprehension would be one call too deep
            self.entries.append(Entry(archive, name, game.titles))
        self.entries.sort(key=lambda entry: (entry.title, entry.name))
        self.menu = Menu([entry.title for entry in self.entries])

    def step(self, pad: Pad) -> None:
        choice = self.menu.step(pad, self.game)
        if choice == BACK:
            self.game.pop()
        elif choice >= 0:
            self.game.emit("select")
            self.game.push("erase", self.entries[choice])

    def resume(self) -> None:
        """Start afresh, as a save may have gone."""
        self.game.pop()
        self.game.push("saves")

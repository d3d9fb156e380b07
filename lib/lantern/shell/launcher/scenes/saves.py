"""The list of saves."""

from lantern import hw
from lantern.core.menu import BACK, Menu
from lantern.core.pad import Pad
from lantern.core.scenes import Scene
from lantern.hw.storage import saves
from lantern.hw.storage.archive import CARD, SETTINGS

from ..records import record_title
from ..rules import Launcher


class Saves(Scene):
    game: Launcher

    def __init__(self, game: Launcher) -> None:
        super().__init__(game)
        archive = saves.Saves(game.console.save_memory).archive
        self.used = archive.length
        shown = b"" if game.console.settings.readable else SETTINGS
        records = [r for r in sorted(archive.records()) if r[0][:1] != CARD or r[0] == shown]
        self._names = [name for name, _, _ in records]
        titles = [record_title(name) for name in self._names]
        if hw.saves_too_new:  # nothing else can be changed while they are there
            records, self._names, titles = [], [b""], ["Newer Lantern's saves"]
        self.menu = Menu([title[:21] for title in titles])
        for index, (name, start, end) in enumerate(records):
            damaged = archive.get(name)[0] < 0
            self.menu.note(index, b"damaged" if damaged else b"%d B" % (end - start))

    def step(self, pad: Pad) -> None:
        choice = self.menu.step(pad, self.game)
        if choice == BACK:
            self.game.pop()
        elif choice >= 0:
            self.game.emit("select")
            self.game.push("erase", self._names[choice], self.menu.items[choice])

    def resume(self) -> None:
        """Start afresh, as a save may have gone."""
        self.game.pop()
        self.game.push("saves")

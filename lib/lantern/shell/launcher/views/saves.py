"""Draws the list of saves: each game with its progress and its medals."""

from displayio import Group
from micropython import const

from lantern import hw
from lantern.core.words import encode
from lantern.gfx.text import CENTER, Text

from ..scenes.saves import Saves
from .page import BRIGHT, DIM, TOP, Page

_ROWS = const(5)
_PITCH = const(17)


class SavesView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Saves) -> None:
        self._entries = scene.entries
        self._page = Page(screen, scene.game.folder, scene.menu, _ROWS, _PITCH)
        hints = "`Ⓐ` Erase    `Ⓑ` Back" if scene.entries else "`Ⓑ` Back"
        self._page.caption("Saves", "Nearly out of room" if scene.is_full else "", hints)
        tops = [TOP + row * _PITCH + 1 for row in range(_ROWS)]
        self._titles = [Text(screen, 8, y, 29, 1, BRIGHT) for y in tops]
        self._details = [Text(screen, 13, y + 8, 28, 1, DIM) for y in tops]
        if not scene.entries:
            Text(screen, 0, 60, 32, 1, DIM).line(b"No game has saved yet.", 0, CENTER)
        elif hw.saves_too_new:
            text = Text(screen, 0, 84, 32, 2, BRIGHT)
            text.line(b"No game can save until you", 0, CENTER, True)
            text.line(b"update Lantern or erase them.", 1, CENTER, True)

    def draw(self) -> None:
        if not self._page.turned():
            return
        entries = self._entries[self._page.first :]
        for row in range(_ROWS):
            self._titles[row].blank()
            self._details[row].blank()
            if row < len(entries):
                entry = entries[row]
                self._titles[row].write(encode(entry.title)[:24])
                self._details[row].write(encode(entry.progress or "No save")[:28])
                if entry.medals:
                    count = b"\6 %d" % entry.medals if entry.medals > 0 else b"\6 ?"
                    self._titles[row].write(count, 29 - len(count), 0, True)

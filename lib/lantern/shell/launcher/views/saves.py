"""Draws the list of saves: each game with its progress and its medals."""

from displayio import Group, Palette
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
        self._rows = Group()
        screen.append(self._rows)
        if not scene.entries:
            Text(screen, 0, 60, 32, 1, DIM).line(b"No game has saved yet.", 0, CENTER)
        elif hw.saves_too_new:
            text = Text(screen, 0, 84, 32, 2, BRIGHT)
            text.line(b"No game can save until you", 0, CENTER, True)
            text.line(b"update Lantern or erase them.", 1, CENTER, True)

    def draw(self) -> None:
        if not self._page.turned():
            return
        while len(self._rows):
            self._rows.pop()
        first = self._page.first
        for row, entry in enumerate(self._entries[first : first + _ROWS]):
            y = TOP + row * _PITCH + 1
            self._write(encode(entry.progress or "No save")[:28], 13, y + 8, DIM)
            if entry.medals:
                count = encode("`★ %s`" % (entry.medals if entry.medals > 0 else "?"))
                self._write(count, 153 - 5 * len(count), y, BRIGHT)
            self._write(encode(entry.title)[:24], 8, y, BRIGHT)

    def _write(self, codes: bytes, x: int, y: int, colors: Palette) -> None:
        """Each Text just fits its words, as clear cells take time to draw too."""
        Text(self._rows, x, y, len(codes) or 1, 1, colors).write(codes)

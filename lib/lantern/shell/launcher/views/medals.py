"""Draws a game's medals, with the hint of the one under the cursor."""

from displayio import Group
from micropython import const

from lantern.core.words import wrap
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import CENTER, Text

from ..scenes.medals import Medals
from .page import BRIGHT, DIM, TOP, Page

_ROWS = const(5)
_PITCH = const(12)


class MedalsView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Medals) -> None:
        self._scene, folder = scene, scene.game.folder
        self._page = Page(screen, folder, scene.menu, _ROWS, _PITCH)
        count = "%d of %d medals" % (sum(scene.earned), len(scene.earned))
        self._page.caption(scene.card.title, count, "`↑↓` Browse    `Ⓑ` Back")
        sheet = Sheet(folder + "art/medals.bmp", 11)
        tops = [TOP + row * _PITCH for row in range(_ROWS)]
        self._icons = [sheet.sprite(screen, 0, 8, y + 1) for y in tops]
        self._titles = [Text(screen, 23, y + 2, 22, 1, DIM) for y in tops]
        self._hint = Text(screen, 5, 85, 30, 3, BRIGHT)
        self._lines: list[list[bytes]] = []  # of the hints of this page
        self._index = -1

    def draw(self) -> None:
        if self._page.turned():
            self._write_rows()
        if self._index != self._scene.menu.index:
            self._index = self._scene.menu.index
            for row in range(3):
                self._hint.line(self._lines[self._index % _ROWS][row], row, CENTER)

    def _write_rows(self) -> None:
        first = self._page.first
        medals, earned = self._scene.card.medals[first : first + _ROWS], self._scene.earned[first:]
        self._lines = []
        for row in range(_ROWS):
            self._icons[row].hidden = row >= len(medals)
            if row >= len(medals):
                self._titles[row].blank()
                continue
            self._icons[row][0] = int(earned[row])
            self._titles[row].line(medals[row][1], 0, 0, earned[row])
            lines = wrap(medals[row][2], 30)
            self._lines.append([b""] * (len(lines) == 1) + lines + [b""])

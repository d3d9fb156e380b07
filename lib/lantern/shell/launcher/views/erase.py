"""Draws the question before a save is erased, with what it holds."""

from displayio import Group
from micropython import const

from lantern.core.words import encode
from lantern.gfx.text import CENTER, Text

from ..scenes.erase import Erase
from .page import BRIGHT, DIM, TOP, Page

_PITCH = const(12)


class EraseView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Erase) -> None:
        entry, items = scene.entry, scene.menu.items
        self._page = Page(screen, scene.game.folder, scene.menu, len(items), _PITCH)
        self._page.caption("Erase?", "", "`Ⓐ` Choose    `Ⓑ` Back")
        medals = "%d medal" % entry.medals + "s" * (entry.medals > 1) if entry.medals else ""
        medals = "Its medals cannot be read" if entry.medals < 0 else medals
        Text(screen, 0, 70, 32, 1, BRIGHT).line(entry.title, 0, CENTER, True)
        for row, line in enumerate([line for line in (entry.progress, medals) if line]):
            Text(screen, 0, 81 + row * 10, 32, 1, DIM).line(encode(line)[:32], 0, CENTER)
        for row, item in enumerate(items):
            Text(screen, 8, TOP + 2 + row * _PITCH, 29, 1, BRIGHT).write(item)

    def draw(self) -> None:
        self._page.turned()

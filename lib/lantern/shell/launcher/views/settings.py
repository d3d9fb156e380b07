"""Draws Settings, with a line of help for the entry under the cursor."""

from displayio import Group
from micropython import const

from lantern.gfx.text import CENTER, Text

from ..scenes.settings import Settings
from .page import BRIGHT, DIM, TOP, Page

_PITCH = const(11)
_HELP = {
    b"Volume": b"Music and effects",
    b"Brightness": b"Dimmer lasts longer",
    b"Saves": b"List them, or erase one",
    b"Picture": b"Sharp is smaller, and faster",
    b"Smooth scrolling": b"Maps glide, but may stutter",
    b"Show frame rate": b"In the strip, during a game",
    b"Hardware check": b"Try buttons, sound and screen",
}


class SettingsView:
    def __init__(self, screen: Group, scene: Settings) -> None:
        self._menu = menu = scene.menu
        self._page = Page(screen, scene.game.folder, menu, len(menu.items), _PITCH)
        self._page.caption("Settings", "", "`←→` Change   `Ⓐ` Open   `Ⓑ` Back")
        self._rows = [
            Text(screen, 8, TOP + 2 + n * _PITCH, 29, 1, BRIGHT) for n in range(len(menu.items))
        ]
        self._help = Text(screen, 0, 101, 32, 1, DIM)
        self._revision = self._index = -1

    def draw(self) -> None:
        menu = self._menu
        if self._page.turned() or self._revision != menu.revision:
            for index in range(len(menu.items)):
                self._write(index)
        self._revision = menu.revision
        if self._index != menu.index:
            self._index = menu.index
            self._help.line(_HELP[menu.items[menu.index]], 0, CENTER, True)

    def _write(self, index: int) -> None:
        text, note = self._rows[index], self._menu.notes[index]
        assert isinstance(note, bytes)
        text.blank(text.write(self._menu.items[index]), 0, 29 - len(note))
        text.write(note, 29 - len(note), 0, True)

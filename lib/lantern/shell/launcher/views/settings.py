"""Draws Settings, with a line of help for the entry under the cursor."""

from displayio import Group

from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import CENTER, PLAIN

from ..scenes.settings import Settings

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
        hint = b"\1\2 Change  \a Open  \b Back"
        self._box = MenuBox(screen, scene.menu, 0, 8, 30, 12, PLAIN, b"Settings", hint)

    def draw(self) -> None:
        self._box.draw()
        menu = self._box.menu
        self._box.text.line(_HELP[menu.items[menu.index]], 10, CENTER, True)

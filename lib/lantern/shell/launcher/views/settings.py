"""Draws Settings, with a line of help for the entry under the cursor."""

from displayio import Group

from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import CENTER, PLAIN

from ..scenes.settings import Settings

_HELP = (
    b"Music and effects",
    b"Dimmer lasts longer",
    b"List them, or erase one",
    b"Maps glide, but may stutter",
    b"In the strip, during a game",
    b"Try buttons, sound and screen",
)


class SettingsView:
    def __init__(self, screen: Group, scene: Settings) -> None:
        hint = b"\1\2 Change  \a Open  \b Back"
        self._box = MenuBox(screen, scene.menu, 0, 8, 30, 12, PLAIN, b"Settings", hint)

    def draw(self) -> None:
        self._box.draw()
        self._box.text.line(_HELP[self._box.menu.index], 10, CENTER, True)

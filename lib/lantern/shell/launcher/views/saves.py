"""Draws the list of saves."""

from displayio import Group

from lantern import hw
from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import PLAIN
from lantern.hw.storage.archive import CAPACITY

from ..scenes.saves import Saves


class SavesView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Saves) -> None:
        title = "Saves: %d of %d bytes" % (scene.used, CAPACITY)
        hint = b"\a Erase  \b Back" if scene.menu.items else b"\b Back"
        self._box = box = MenuBox(screen, scene.menu, 0, 8, 30, 12, PLAIN, title, hint)
        if hw.saves_too_new:
            box.text.write(b"No game can save until you", 1, 10, True)
            box.text.write(b"update Lantern or erase them.", 1, 11, True)
        elif not scene.menu.items:
            box.text.write(b"No game has saved yet.", 1)

    def draw(self) -> None:
        self._box.draw()

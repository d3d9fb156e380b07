"""Draws the question before a save is erased."""

from displayio import Group

from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import PLAIN

from ..scenes.erase import Erase


class EraseView:
    def __init__(self, screen: Group, scene: Erase) -> None:
        hint = b"\a Choose  \b Back"
        self._box = MenuBox(screen, scene.menu, 10, 44, 26, 2, PLAIN, scene.title, hint)

    def draw(self) -> None:
        self._box.draw()

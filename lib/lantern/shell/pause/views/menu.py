"""Draws the pause menu."""

from displayio import Group

from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import PLAIN

from ..scenes.menu import Menu


class MenuView:
    def __init__(self, screen: Group, scene: Menu) -> None:
        self._screen, self._scene = screen, scene
        rows, hint = min(len(scene.menu.items), 11), b"\a Choose  \b Back"
        self._box = MenuBox(screen, scene.menu, 25, 52 - rows * 4, 20, rows, PLAIN, b"Paused", hint)

    def draw(self) -> None:
        covered = self._scene.is_covered()
        if self._screen.hidden != covered:
            self._screen.hidden = covered
        self._box.draw()

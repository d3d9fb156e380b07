"""Draws the menu over the title."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.boxes import MenuBox

from ..scenes.menu import Menu
from ..view import PAPER


class MenuView:
    def __init__(self, screen: Group, scene: Menu) -> None:
        self._screen, self._scene = screen, scene
        self._build()

    def _build(self) -> None:
        screen, scene = self._screen, self._scene
        stage.transition()
        while len(screen):
            screen.pop()
        y = 102 - 8 * len(scene.menu.items)
        hint = b"\a Choose \b Back"
        self._box = MenuBox(screen, scene.menu, 51, y, 19, 0, PAPER, scene.heading, hint)

    def draw(self) -> None:
        if self._screen.hidden != self._scene.is_covered():
            self._screen.hidden = self._scene.is_covered()
        if self._box.menu is not self._scene.menu:
            self._build()
        self._box.draw()

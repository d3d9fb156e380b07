"""Draws the title."""

from displayio import Group

from lantern.gfx.boxes import MenuBox
from lantern.gfx.sprites import picture

from ..scenes.title import Title
from ..view import ART, COLORS


class TitleView:
    def __init__(self, screen: Group, scene: Title) -> None:
        self._scene = scene
        picture(screen, ART + "title.bmp")
        self._group = Group()
        screen.append(self._group)
        top = 102 - 8 * len(scene.menu.items)
        self._box = MenuBox(self._group, scene.menu, 86, top, 12, 0, COLORS, b"", b"\a Choose")

    def draw(self) -> None:
        if self._group.hidden != self._scene.is_covered():
            self._group.hidden = self._scene.is_covered()
        self._box.draw()

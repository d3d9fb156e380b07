"""Draws the title's picture, and whichever of its menus is open."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.boxes import MenuBox
from lantern.gfx.sprites import picture

from ..scenes.title import Title
from ..view import ART, PAPER


class TitleView:
    def __init__(self, screen: Group, scene: Title) -> None:
        self._scene = scene
        picture(screen, ART + "title.bmp")
        self._group = Group()
        screen.append(self._group)
        self._build()

    def _build(self) -> None:
        group, menu, heading = self._group, self._scene.menu, self._scene.heading
        stage.transition()
        while len(group):
            group.pop()
        if heading:
            self._box = MenuBox(group, menu, 51, 86, 19, 0, PAPER, heading, b"\a Choose \b Back")
        else:
            self._box = MenuBox(group, menu, 96, 78, 10, 0, PAPER, b"", b"\a Choose")

    def draw(self) -> None:
        if self._group.hidden != self._scene.is_covered():
            self._group.hidden = self._scene.is_covered()
        if self._box.menu is not self._scene.menu:
            self._build()
        self._box.draw()

"""Draws the menu of what to do with an item."""

from displayio import Group

from lantern.gfx.boxes import MenuBox

from ..scenes.use import Use
from ..view import COLORS


class UseView(MenuBox):
    def __init__(self, screen: Group, scene: Use) -> None:
        super().__init__(screen, scene.menu, 85, 56, 13, 0, COLORS)

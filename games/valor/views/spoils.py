"""Draws a victory's grade and loot."""

from displayio import Group

from lantern.gfx.sprites import Sheet

from ..scenes.spoils import Spoils
from ..view import ART
from .tale import TaleView


class SpoilsView(TaleView):
    def __init__(self, screen: Group, scene: Spoils) -> None:
        super().__init__(screen, scene)
        Sheet(ART + "grades.bmp", 28, 36).sprite(screen, "CBAS".index(scene.grade), 126, 26)

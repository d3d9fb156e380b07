"""Marks every cell that the action can be aimed at. The board draws the cursor."""

from displayio import Group

from lantern.gfx.sprites import Sheet

from ..model.classic.actions import cell_objection
from ..scenes.aim import Aim
from ..view import ART


class AimView:
    def __init__(self, screen: Group, scene: Aim) -> None:
        marks = Sheet(ART + "marks.bmp", 14, colors=4)
        for lane in range(3):
            grid = marks.sprite(screen, 0, 36 * lane, 0, 2, 8)
            for place in range(16):
                cell = place // 2 * 8 + 3 * lane + place % 2
                if not cell_objection(scene.battle, scene.action, cell):
                    grid[place] = 1

    def draw(self) -> None:
        """The marks do not move."""

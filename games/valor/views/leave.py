"""Draws a word while the game is saved."""

from displayio import Group

from lantern.gfx.text import Text

from ..scenes.leave import Leave
from ..view import COLORS


class LeaveView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Leave) -> None:
        Text(screen, 60, 48, 6, 1, COLORS, True).write(b"Saving")

    def draw(self) -> None:
        """It does not move."""

"""Draws the question over the title."""

from displayio import Group

from ..scenes.replace import Replace
from .boxes import Box


class ReplaceView(Box):
    def __init__(self, screen: Group, scene: Replace) -> None:
        super().__init__(screen, scene, 45, 80, 21)

"""Draws a stall's goods where the list of stalls was."""

from displayio import Group

from ..scenes.stall import Stall
from .boxes import Box


class StallView(Box):
    def __init__(self, screen: Group, scene: Stall) -> None:
        super().__init__(screen, scene, 0, 0, 18, 8)

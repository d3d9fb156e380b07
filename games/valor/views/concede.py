"""Draws the question, over the board."""

from displayio import Group

from ..scenes.concede import Concede
from .boxes import Box


class ConcedeView(Box):
    def __init__(self, screen: Group, scene: Concede) -> None:
        super().__init__(screen, scene, 0, 36, 18)

"""Draws a list of goods, over the board."""

from displayio import Group

from ..scenes.bag import Bag
from .boxes import Box


class BagView(Box):
    def __init__(self, screen: Group, scene: Bag) -> None:
        super().__init__(screen, scene, 0, 44 - 4 * len(scene.menu.items), 18)

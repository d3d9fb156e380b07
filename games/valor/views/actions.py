"""Draws the menu of actions, over the panel."""

from displayio import Group

from ..scenes.actions import Actions
from ..view import Box


class ActionsView(Box):
    def __init__(self, screen: Group, scene: Actions) -> None:
        super().__init__(screen, scene, 100, 0, 10)

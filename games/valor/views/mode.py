"""Draws the question where the title's menu was."""

from displayio import Group

from ..scenes.mode import Mode
from ..view import Box


class ModeView(Box):
    def __init__(self, screen: Group, scene: Mode) -> None:
        super().__init__(screen, scene, 100, 80, 10)

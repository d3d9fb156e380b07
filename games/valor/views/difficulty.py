"""Draws the question where the title's menu was."""

from displayio import Group

from ..scenes.difficulty import Difficulty
from .boxes import Box


class DifficultyView(Box):
    def __init__(self, screen: Group, scene: Difficulty) -> None:
        super().__init__(screen, scene, 100, 72, 10)

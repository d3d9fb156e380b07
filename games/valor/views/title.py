"""Draws the title."""

from displayio import Group

from ..scenes.title import Title
from .boxes import Box, LogLine, backdrop


class TitleView:
    def __init__(self, screen: Group, scene: Title) -> None:
        backdrop(screen, "title", 8)
        self._log = LogLine(screen, scene.game.log)
        self._box = Box(screen, scene, 100, 64, 10)

    def draw(self) -> None:
        self._box.draw()
        self._log.draw()

"""Draws how a battle ended."""

from displayio import Group

from ..scenes.result import Result
from .boxes import Box, LogLine, backdrop


class ResultView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Result) -> None:
        backdrop(screen, scene.picture)
        self._box = Box(screen, scene, 0, 64, 30, 4)
        self._log = LogLine(screen, scene.game.log)

    def draw(self) -> None:
        self._box.draw()
        self._log.draw()

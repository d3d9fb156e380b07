"""Draws the banner of a new wave."""

from displayio import Group

from ..scenes.wave import Wave
from .boxes import LogLine, backdrop


class WaveView(LogLine):
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Wave) -> None:
        backdrop(screen, "wave", 40)
        super().__init__(screen, scene.game.log)

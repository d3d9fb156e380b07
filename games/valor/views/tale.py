"""Draws any part of the story: a picture, and its words."""

from displayio import Group

from lantern.gfx.boxes import DialogueBox

from ..scenes.tale import Tale
from ..view import COLORS
from .boxes import LogLine, backdrop


class TaleView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Tale) -> None:
        backdrop(screen, scene.picture)
        hint = b"\a Next  \b Back"
        self._box = DialogueBox(screen, scene.dialogue, 64, COLORS, scene.heading, hint)
        self._log = LogLine(screen, scene.game.log)

    def draw(self) -> None:
        self._box.draw()
        self._log.draw()

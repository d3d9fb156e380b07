"""Draws a small picture, over a box of words."""

from __future__ import annotations

from displayio import Group

from lantern.gfx.boxes import DialogueBox
from lantern.gfx.sprites import picture

from ..view import ART, PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..scenes.ending import Ending
    from ..scenes.morning import Morning


class MorningView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Morning | Ending) -> None:
        picture(screen, ART + scene.picture + ".bmp", 32, 14, opaque=False)
        self._box = DialogueBox(screen, scene.dialogue, -1, PAPER, scene.heading, scene.hint)

    def draw(self) -> None:
        self._box.draw()

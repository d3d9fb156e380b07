"""Draws a small picture, over a box of words."""

from __future__ import annotations

from displayio import Group

from lantern.gfx.boxes import DialogueBox
from lantern.gfx.sprites import picture

from ..view import ART, PAPER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..scenes.fair import Fair
    from ..scenes.morning import Morning
    from ..scenes.voyage import Voyage


class MorningView:
    def __init__(self, screen: Group, scene: Morning | Voyage | Fair) -> None:
        picture(screen, ART + scene.picture + ".bmp", 32, 14, opaque=False)
        self._box = DialogueBox(screen, scene.dialogue, -1, PAPER, scene.heading, scene.hint)

    def draw(self) -> None:
        self._box.draw()

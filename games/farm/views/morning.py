"""Draws a picture, over a box of words."""

from __future__ import annotations

from displayio import Group

from lantern.gfx import stage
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
        self._scene, self._shown = scene, ""
        self._backdrop = Group()
        screen.append(self._backdrop)
        self._box = DialogueBox(screen, scene.dialogue, -1, PAPER, scene.heading, scene.hint)

    def draw(self) -> None:
        if self._scene.picture != self._shown:
            stage.transition()
            self._shown = self._scene.picture
            while len(self._backdrop):
                self._backdrop.pop()
            picture(self._backdrop, ART + self._shown + ".bmp")
        self._box.draw()

"""Draws a small picture, over a box of words."""

from __future__ import annotations

from displayio import Group

from lantern.gfx.sprites import picture

from ..view import ART
from .talk import TalkView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..scenes.ending import Ending
    from ..scenes.morning import Morning


class MorningView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Morning | Ending) -> None:
        picture(screen, ART + scene.picture + ".bmp", 32, 14, opaque=False)
        self._box = TalkView(screen, scene)

    def draw(self) -> None:
        self._box.draw()

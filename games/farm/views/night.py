"""Draws the house by moonlight, and the farmer's snores."""

from displayio import Group

from lantern.gfx.sprites import picture
from lantern.gfx.text import Text, style

from ..scenes.night import Night
from ..view import ART

_SNORES = (b"", b"z", b"z z", b"z z Z")


class NightView:
    def __init__(self, screen: Group, scene: Night) -> None:
        self._scene = scene
        picture(screen, ART + "night.bmp", 32, 28)
        self._text = Text(screen, 72, 46, 5, 1, style(None, 0x78C8E8, 0))

    def draw(self) -> None:
        self._text.line(_SNORES[min(self._scene.ticks // 7, 3)])

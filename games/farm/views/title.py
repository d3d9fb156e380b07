"""Draws the title's picture."""

from displayio import Group

from lantern.gfx.sprites import picture, set_visible
from lantern.gfx.text import Text

from ..scenes.title import Title
from ..view import ART, PAPER


class TitleView:
    def __init__(self, screen: Group, scene: Title) -> None:
        self._scene = scene
        picture(screen, ART + "title.bmp")
        self._prompt = Text(screen, 106, 94, 8, 1, PAPER, True)
        self._prompt.write(b" \a Play")

    def draw(self) -> None:
        set_visible(self._prompt.grid, not self._scene.is_covered())

"""Draws the title screen: the logo and the menu, over the demo."""

from displayio import Group

from lantern.gfx.boxes import MenuBox
from lantern.gfx.sprites import picture
from lantern.gfx.text import Text

from ..scenes.title import Title
from ..view import COLORS, PRESET_NAMES
from .field import Field


class TitleView:
    def __init__(self, screen: Group, scene: Title) -> None:
        self._game = scene.game
        self._demo = Field(screen, scene.demo)
        picture(screen, scene.game.folder + "art/logo.bmp", 4, 14, opaque=False)
        self._menu = MenuBox(screen, scene.menu, 50, 80, 10, 0, COLORS, b"", b"\a Choose")
        self._header = Text(screen, 0, 0, 32, 1, COLORS)
        self._header.write(b"\1         \2", 1)
        self._header.write(b"HI", 22)
        self._preset = -1

    def draw(self) -> None:
        game, header = self._game, self._header
        self._demo.draw()
        self._menu.draw()
        if game.preset != self._preset:
            self._preset = game.preset
            header.blank(header.write(PRESET_NAMES[game.preset], 3, 0, True), 0, 10)
            header.number(game.high_score(), 25, 0, 6, True)

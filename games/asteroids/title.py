"""Draws the title screen: the logo and the menu, over the demo."""

from displayio import Group

from lantern.gfx.boxes import MenuBox
from lantern.gfx.sprites import picture
from lantern.gfx.text import Text

from .field import COLORS, Art, Field
from .rules import NAMES, Game


class Screen:
    def __init__(self, screen: Group, game: Game, art: Art) -> None:
        self._game = game
        self._demo = Field(screen, game.space, art)
        picture(screen, game.folder + "logo.bmp", 4, 14, opaque=False)
        self._menu = MenuBox(screen, game.menu, 50, 80, 10, 0, COLORS, b"", b"\a Choose")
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
            header.blank(header.write(NAMES[game.preset], 3, 0, True), 0, 10)
            header.number(game.high_score(), 25, 0, 6, True)

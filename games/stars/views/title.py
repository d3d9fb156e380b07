"""Draws the title, with the record of the mode that is chosen."""

from displayio import Group

from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import CENTER, Text

from ..rules import ENDLESS
from ..scenes.title import Title
from ..view import COLORS, backdrop, write_time

_MODE_NOTES = (b"Builds up slowly", b"All at once", b"How many can you catch?")


class TitleView:
    def __init__(self, screen: Group, scene: Title) -> None:
        self._game = scene.game
        backdrop(screen, "title")
        self._box = MenuBox(screen, scene.menu, 68, 64, 16, 0, COLORS, b"", b"\a Choose")
        self._footer = Text(screen, 0, 112, 32, 1, COLORS)
        self._mode = -1

    def draw(self) -> None:
        self._box.draw()
        if self._game.mode != self._mode:
            self._mode = self._game.mode
            self._write_record()

    def _write_record(self) -> None:
        game, footer = self._game, self._footer
        record = game.records[game.mode]
        if not record:
            footer.line(_MODE_NOTES[game.mode], 0, CENTER)
        elif game.mode == ENDLESS:
            footer.blank(0, 0, 9)
            footer.blank(footer.number(record, footer.write(b"Most stars ", 9), 0, 0, True))
        else:
            footer.blank(0, 0, 9)
            footer.blank(write_time(footer, record, footer.write(b"Best time ", 9), 0, True))

"""Draws the options screen."""

from displayio import Group

from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import CENTER, RIGHT, Text, style

from .field import COLORS, Art
from .rules import NAMES, Game
from .settings import SETTINGS


class Screen:
    def __init__(self, screen: Group, game: Game, art: Art) -> None:
        self._game = game
        hint = b"\1\2 Change \a Play \b Back"
        self._box = MenuBox(screen, game.menu, 5, 0, 28, 13, COLORS, b"Options", hint)
        self._values = Text(screen, 105, 8, 8, 11, COLORS)
        self._note = Text(screen, 10, 100, 28, 1, style(0, 0xB498FF, 0))
        self._shown = [-1] * 11
        self._words = b""
        for row in range(11):
            self._write_row(row)

    def draw(self) -> None:
        game = self._game
        self._box.draw()
        # A new preset changes more rows than one frame can redraw, so they take turns.
        self._write_row(game.menu.index)
        for row in range(11):
            if self._write_row(row):
                break
        words = self._advice(game.menu.index - 1)
        if words != self._words:
            self._words = words
            self._note.line(words, 0, CENTER)

    def _advice(self, index: int) -> bytes:
        value = self._game.presets[self._game.preset][index]
        if index < 0:
            return b"Each has its own scores"
        if value == SETTINGS[index][2]:
            return b"This is the lowest"
        if value == SETTINGS[index][3]:
            return b"This is the highest"
        return b"Changes go to Custom"

    def _write_row(self, row: int) -> bool:
        """Return whether it had changed."""
        game, text = self._game, self._values
        value = game.presets[game.preset][row - 1] if row else game.preset
        if value == self._shown[row]:
            return False
        self._shown[row] = value
        if not row:
            text.line(NAMES[value], row, RIGHT, True)
        elif SETTINGS[row - 1][5] == 1:
            text.number(value, 0, row, 8, True)
        else:  # the added 1000 keeps the leading zeros, and the point then covers its 1
            text.number(1000 + value % 1000, 4, row, 0, True)
            text.write(b".", text.number(value // 1000, 3, row, 0, True), row, True)
        return True

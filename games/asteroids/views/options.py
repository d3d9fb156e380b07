"""Draws the options screen: a bar for each setting, and words for the one under the cursor."""

from displayio import Group
from micropython import const

from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import CENTER, RIGHT, Text, style

from ..model.options import OPTIONS
from ..scenes.options import Options
from ..view import COLORS, MODE_NAMES

_ROWS = 1 + len(OPTIONS)
_CELLS = const(9)  # of a bar
_MEANINGS = (
    b"Each keeps its own scores",
    b"Crashes until the game ends",
    b"How fast the ship can fly",
    b"How hard the thrust pushes",
    b"How soon the ship slows down",
    b"How fast the ship turns",
    b"How fast your shots fly",
    b"Shots in the air at once",
    b"How fast the rocks drift",
    b"Big rocks at the start",
    b"Rocks quicken as you score",
)


class OptionsView:
    def __init__(self, screen: Group, scene: Options) -> None:
        self._scene = scene
        hint = b"\1\2 Change \a Play \b Back"
        self._box = MenuBox(screen, scene.menu, 5, 0, 28, 13, COLORS, b"Classic's options", hint)
        self._values = Text(screen, 70, 8, _CELLS + 7, _ROWS, COLORS)
        self._note = Text(screen, 10, 100, 28, 1, style(0, 0xB498FF, 0))
        self._shown = [-1] * _ROWS
        self._explained = -1
        for row in range(_ROWS):
            self._write_row(row)

    def draw(self) -> None:
        index = self._scene.menu.index
        self._box.draw()
        if index != self._explained:
            self._explained = index
            self._note.line(_MEANINGS[index], 0, CENTER)
        # A new preset changes more rows than one frame can redraw, so they take turns.
        elif not self._write_row(index):
            for row in range(_ROWS):
                if self._write_row(row):
                    break

    def _write_row(self, row: int) -> bool:
        """Return whether it had changed."""
        game, text = self._scene.game, self._values
        option = OPTIONS[row - 1]
        value = getattr(game.settings(), option.key) if row else game.preset
        if value == self._shown[row]:
            return False
        self._shown[row] = value
        if not row:
            text.line(MODE_NAMES[value], row, RIGHT, True)
            return True
        filled = (value * _CELLS + option.high - 1) // option.high
        for cell in range(_CELLS):
            text.write(b"\x1f" if cell < filled else b"\x0c", cell, row, True)
        if option.is_decimal:
            # The added 1000 keeps the leading zeros, and the point then covers its 1.
            text.number(1000 + value % 1000, _CELLS + 3, row)
            text.write(b".", text.number(value // 1000, _CELLS + 2, row), row)
        else:
            text.number(value, _CELLS, row, 7)
        return True

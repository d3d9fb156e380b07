"""Draws the options screen."""

from displayio import Group

from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import CENTER, RIGHT, Text, style

from ..model.tables import OPTIONS
from ..scenes.options import Options
from ..view import COLORS, PRESET_NAMES

_ROWS = 1 + len(OPTIONS)


class OptionsView:
    def __init__(self, screen: Group, scene: Options) -> None:
        self._scene = scene
        hint = b"\1\2 Change \a Play \b Back"
        self._box = MenuBox(screen, scene.menu, 5, 0, 28, 13, COLORS, b"Options", hint)
        self._values = Text(screen, 105, 8, 8, _ROWS, COLORS)
        self._note = Text(screen, 10, 100, 28, 1, style(0, 0xB498FF, 0))
        self._shown = [-1] * _ROWS
        self._words = b""
        for row in range(_ROWS):
            self._write_row(row)

    def draw(self) -> None:
        self._box.draw()
        # A new preset changes more rows than one frame can redraw, so they take turns.
        self._write_row(self._scene.menu.index)
        for row in range(_ROWS):
            if self._write_row(row):
                break
        words = self._advice()
        if words != self._words:
            self._words = words
            self._note.line(words, 0, CENTER)

    def _advice(self) -> bytes:
        option = self._scene.option()
        if not option:
            return b"Each has its own scores"
        value = getattr(self._scene.game.settings(), option.key)
        if value == option.low:
            return b"This is the lowest"
        if value == option.high:
            return b"This is the highest"
        return b"Changes go to Custom"

    def _write_row(self, row: int) -> bool:
        """Return whether it had changed."""
        game, text = self._scene.game, self._values
        value = getattr(game.settings(), OPTIONS[row - 1].key) if row else game.preset
        if value == self._shown[row]:
            return False
        self._shown[row] = value
        if not row:
            text.line(PRESET_NAMES[value], row, RIGHT, True)
        elif OPTIONS[row - 1].is_decimal:
            # The added 1000 keeps the leading zeros, and the point then covers its 1.
            text.number(1000 + value % 1000, 4, row, 0, True)
            text.write(b".", text.number(value // 1000, 3, row, 0, True), row, True)
        else:
            text.number(value, 0, row, 8, True)
        return True

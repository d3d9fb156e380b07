"""Framed boxes for a Menu and a Dialogue. Call `draw` every frame: it is cheap when idle."""

from displayio import Group, Palette
from micropython import const

from lantern.core.menu import Dialogue, Menu
from lantern.core.words import encode
from lantern.gfx import stage
from lantern.gfx.text import FONT, PLAIN, Text, digits

_CURSOR = const(11)


class MenuBox:
    """Shows a `menu` in `parent` at `x`, `y`, in pages of `columns` by `rows`, in `colors`.

    A `title` and a `hint` are set into the frame.
    """

    def __init__(
        self,
        parent: Group,
        menu: Menu,
        x: int,
        y: int,
        columns: int,
        rows: int = 0,
        colors: Palette = PLAIN,
        title: str | bytes = b"",
        hint: str | bytes = b"",
    ) -> None:
        self.menu = menu
        self.text = Text(parent, x, y, columns, rows or len(menu.items) or 1, colors, True)
        caption(self.text, title, hint)
        # A sprite of its own: in the text's grid it would redraw every row that it passed.
        self._cursor = FONT.sprite(parent, _CURSOR, x + 4, y + 8)
        self._cursor.pixel_shader = colors
        self._cursor.hidden = not menu.items
        self._top = y + 8
        row = menu.index % self.text.rows
        self._cursor.y = self._top + row * 8
        self._first, self._revision = menu.index - row, menu.revision
        stage.transition()
        self._write_page()

    def draw(self) -> None:
        """Show the menu as it is now."""
        menu = self.menu
        row = menu.index % self.text.rows
        self._cursor.y = self._top + row * 8
        first = menu.index - row
        if first != self._first or menu.revision != self._revision:
            if first != self._first:
                stage.transition()
            self._first = first
            self._revision = menu.revision
            self._write_page()

    def _write_page(self) -> None:
        text, menu = self.text, self.menu
        count = len(menu.items)
        for row in range(text.rows):
            index = self._first + row
            if index >= count:
                text.blank(0, row)
                continue
            note = menu.notes[index]
            if isinstance(note, int):
                edge = text.columns - digits(note)
                text.number(note, edge, row, 0, True)
            else:
                edge = text.columns - len(note)
                text.write(note, edge, row, True)
            text.blank(text.write(menu.items[index], 1, row), row, edge)
        if count > text.rows:
            arrow = b"\4" if self._first + text.rows < count else b"\3"  # to the other pages
            text.write(arrow, text.columns - 1, text.rows, True)


class DialogueBox:
    """Shows a `dialogue` in `parent`, at `y` or else the bottom.

    `colors`, `title` and `hint` are as for a MenuBox.
    """

    def __init__(
        self,
        parent: Group,
        dialogue: Dialogue,
        y: int = -1,
        colors: Palette = PLAIN,
        title: str | bytes = b"",
        hint: str | bytes = b"\a Next",
    ) -> None:
        self.dialogue = dialogue
        x = (150 - dialogue.columns * 5) // 2
        y = 104 - dialogue.rows * 8 if y < 0 else y
        self.text = Text(parent, x, y, dialogue.columns, dialogue.rows, colors, True)
        caption(self.text, title, hint)
        self._page = -1
        self.draw()

    def draw(self) -> None:
        """Show the current page."""
        if self._page != self.dialogue.page:
            stage.transition()
            self._page = self.dialogue.page
            lines = self.dialogue.pages[self._page]
            for row in range(self.text.rows):
                self.text.line(lines[row] if row < len(lines) else b"", row)


def caption(text: Text, title: str | bytes, hint: str | bytes = b"") -> None:
    """Set a `title` into the top of the frame of `text`, and a `hint` into the bottom."""
    for words, row in ((title, -1), (hint, text.rows)):
        codes = encode(words)
        if codes:
            if len(codes) + 2 <= text.columns:
                codes = b" " + codes + b" "
            text.write(codes, max(0, text.columns - len(codes)) // 2, row, row < 0)

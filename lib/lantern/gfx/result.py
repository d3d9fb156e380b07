"""A framed box for a Result: what the game has to say, and any high scores."""

from __future__ import annotations

from lantern.core.words import encode
from lantern.gfx.text import CENTER, PLAIN, Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from displayio import Group, Palette

    from lantern.core.result import Result

_COLUMNS = 22


class ResultBox:
    """Shows a `result` in the middle of `parent`, under a `title` and some `lines` of 22 letters.

    The `hint` appears once the buttons can dismiss it. `colors` are those of a `style`.
    """

    def __init__(
        self,
        parent: Group,
        result: Result,
        title: str | bytes,
        lines: Sequence[str | bytes] = (),
        hint: bytes = b"\a Play again",
        colors: Palette = PLAIN,
    ) -> None:
        self.result = result
        entries = result.scores.entries if result.scores else []
        self._first = len(lines) + (2 if lines and entries else 1)  # the table's first row
        rows = self._first + len(entries) + 1
        self.text = text = Text(parent, 20, 52 - rows * 4, _COLUMNS, rows, colors, True)
        self._caption(encode(title), -1)
        for row, line in enumerate(lines, 1):
            text.line(line, row, CENTER)
        for rank, entry in enumerate(entries):
            own, row = rank == result.rank, self._first + rank
            text.number(rank + 1, 3, row, 0, own)
            text.write(entry.initials, 7, row, own)
            text.number(entry.score, 12, row, 7, own)
        self._hint, self._shown = hint, b""
        self._letter: Any = bytearray(1)  # a slice of the initials would allocate
        self._frames = 0
        self._edge = text.grid[(rows + 1) * (_COLUMNS + 2) + 1]

    def draw(self) -> None:
        """Show it as it is now. Call it every frame."""
        result, text = self.result, self.text
        if not result.ready:
            return
        if result.scores and result.rank >= 0:
            self._frames = self._frames + 1 & 15
            for place in range(3):
                chosen = result.signing and place == result.place
                blinks = chosen and self._frames > 11
                self._letter[0] = 95 if blinks else result.scores.initials[place]  # 95 is _
                text.write(self._letter, 7 + place, self._first + result.rank, not chosen)
        hint = b"\3\4 Letter  \a Next" if result.signing else self._hint
        if hint is not self._shown:
            self._shown = hint
            start = (text.rows + 1) * (_COLUMNS + 2) + 1
            for cell in range(start, start + _COLUMNS):
                text.grid[cell] = self._edge
            self._caption(hint, text.rows)

    def _caption(self, codes: bytes, row: int) -> None:
        text, column = self.text, max(0, _COLUMNS - 2 - len(codes)) // 2
        text.write(b" ", column, row)
        text.write(b" ", text.write(codes, column + 1, row, row < 0), row)

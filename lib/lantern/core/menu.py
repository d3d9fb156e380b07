"""How menus and dialogues answer the buttons. `lantern.gfx.boxes` draws them."""

from __future__ import annotations

from lantern.core.pad import DOWN, UP, A, B
from lantern.core.words import encode, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Protocol

    from lantern.core.pad import Pad

    class Listener(Protocol):
        def emit(self, event: str) -> None: ...


WAITING = -1
BACK = -2


class Menu:
    """A list of `items`, with a cursor at `index`. Each may have a note at its right.

    menu = Menu(("Play", "Options"))
    if menu.step(pad, game) == 0:
        game.go("play")
    """

    def __init__(self, items: Iterable[str | bytes], index: int = 0) -> None:
        self.items = [encode(item) for item in items]
        self.notes: list[bytes | int] = [b""] * len(self.items)
        self.index = index
        self.revision = 0  # counts changes of notes, so that a box knows when to redraw

    def note(self, index: int, value: bytes | int) -> None:
        """Show a `value`, text or a number, beside the item at `index`."""
        if self.notes[index] is not value:
            self.notes[index] = value
            self.revision += 1

    def step(self, pad: Pad, game: Listener) -> int:
        """Return the index that `pad` chooses with A, or BACK for B, or WAITING.

        `game` emits "move" and "back". The caller answers a choice, as it alone knows whether
        that is a "select" or a "deny".
        """
        if pad.pressed & B:
            game.emit("back")
            return BACK
        if self.items:
            if pad.pressed & A:
                return self.index
            if pad.repeated & (UP | DOWN):
                self.index = (self.index + (-1 if pad.repeated & UP else 1)) % len(self.items)
                game.emit("move")
        return WAITING


class Dialogue:
    """Text in pages of `columns` by `rows`. Each of `texts` starts on a new page."""

    def __init__(self, texts: Iterable[str | bytes], columns: int = 30, rows: int = 3) -> None:
        self.columns = columns
        self.rows = rows
        self.pages: list[list[bytes]] = []
        self.page = 0
        for text in texts:
            lines = wrap(text, columns)
            for first in range(0, len(lines), rows):
                self.pages.append(lines[first : first + rows])

    def step(self, pad: Pad, game: Listener) -> int:
        """A on `pad` turns the page and B turns it back. `game` emits the sounds.

        Return 0 when A passes the last page, BACK when B passes the first, or else WAITING.
        """
        if pad.pressed & A:
            game.emit("select")
            if self.page + 1 >= len(self.pages):
                return 0
            self.page += 1
        elif pad.pressed & B:
            game.emit("back")
            if not self.page:
                return BACK
            self.page -= 1
        return WAITING

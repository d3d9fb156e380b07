"""A list with tabs, and three lines about the row under its cursor."""

from __future__ import annotations

from lantern.core.menu import BACK, Menu
from lantern.core.pad import LEFT, RIGHT, A, Pad
from lantern.core.scenes import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..model.farm import Order
    from ..rules import Game

    Word = bytes | int


class Page:
    """One tab. Its `rows` are items, unless it says otherwise. Only `open` may allocate."""

    title = b""
    hint = b""  # what A does
    empty = b""  # what to say if there are no rows
    repeats = False  # whether holding A goes on

    def __init__(self, game: Game, who: int = 0) -> None:
        self.game, self.farm, self.who = game, game.farm, who
        self.words: list[Word] = [b""] * 15  # five for each line

    def open(self) -> list[int]:
        """Return the rows."""
        raise NotImplementedError

    def label(self, row: int) -> bytes:
        items = self.game.items
        return items.name[row] + (b" seed" if items.kind[row] == "seed" else b"")

    def note(self, row: int) -> Word:
        return self.farm.stock[row]

    def describe(self, row: int) -> int:
        """`say` the lines about a row, and return the item whose picture goes with them."""
        raise NotImplementedError

    def choose(self, row: int, streak: int) -> bytes:
        """Answer A, and return what to say. With a `streak` above 1, it is being held."""
        return self.refuse(b"")

    def refuse(self, why: bytes) -> bytes:
        self.game.emit("deny")
        return why

    def has_all(self, order: Order) -> bool:
        for at in range(len(order.needs)):
            if self.farm.stock[order.needs[at]] < order.counts[at]:
                return False
        return True

    def hand_over(self, order: Order) -> bool:
        """Take all that it needs from the stock, or nothing if any is lacking. Return which."""
        if not self.has_all(order):
            return False
        stock = self.farm.stock
        for at in range(len(order.needs)):
            stock[order.needs[at]] = max(0, stock[order.needs[at]] - order.counts[at])
        return True

    def say(
        self, line: int, a: Word, b: Word = b"", c: Word = b"", d: Word = b"", e: Word = b""
    ) -> None:
        """Set a line to up to five words or figures. To join them would allocate."""
        words, at = self.words, 5 * line
        words[at], words[at + 1] = a, b
        words[at + 2], words[at + 3] = c, d
        words[at + 4] = e

    def say_needs(self, line: int, order: Order) -> None:
        for at in range(len(order.needs)):
            name, held = self.game.items.name[order.needs[at]], self.farm.stock[order.needs[at]]
            self.say(line + at, name, b": have ", min(held, 99), b" of ", order.counts[at])


class Ledger(Scene):
    game: Game

    def __init__(self, game: Game, pages: list[Page]) -> None:
        super().__init__(game)
        self.pages = pages
        self.revision = 0  # counts the changes to what the page says
        self._turn_to(0)

    def _turn_to(self, tab: int) -> None:
        self.tab, self.page = tab, self.pages[tab]
        self.rows = self.page.open()
        self.menu = Menu([self.page.label(row) for row in self.rows])
        self.answer = b""
        self._streak = 0  # choices since A went down, or 0 if holding it should do nothing
        self._write(True)

    def _write(self, with_notes: bool) -> None:
        page, rows = self.page, self.rows
        for index in range(len(rows) if with_notes else 0):
            self.menu.note(index, page.note(rows[index]))
        for line in range(3):
            page.say(line, b"" if line or rows else page.empty)
        self.item = page.describe(rows[self.menu.index]) if rows else 0
        self.revision += 1

    def step(self, pad: Pad) -> None:
        game, index = self.game, self.menu.index
        if pad.pressed:
            self.answer = b""
            self._streak = 1 if pad.pressed == A else 0
        if pad.repeated & A and self._streak:
            page = self.page
            self.answer = (
                page.choose(self.rows[index], self._streak) if self.rows else page.refuse(b"")
            )
            self._streak = self._streak + 1 if page.repeats and not self.answer else 0
            self._write(True)
        elif self.menu.step(pad, game) == BACK:
            game.pop()
        elif pad.pressed & (LEFT | RIGHT) and len(self.pages) > 1:
            game.emit("move")
            self._turn_to((self.tab + (1 if pad.pressed & RIGHT else -1)) % len(self.pages))
        elif self.menu.index != index:
            self._write(False)

    def snapshot(self) -> object:
        return self.tab, self.menu.index

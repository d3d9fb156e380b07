"""The screens without a ship in flight: the options, and the high scores."""

from displayio import Group

from lantern.core.rules import LOST
from lantern.gfx.boxes import MenuBox, caption
from lantern.gfx.text import CENTER, RIGHT, Text

from .field import COLORS, Art
from .rules import INITIALS, NAMES, Game
from .settings import SETTINGS


class Options:
    def __init__(self, screen: Group, game: Game) -> None:
        self._game = game
        hint = b"\1\2 Change \a Play \b Back"
        self._box = MenuBox(screen, game.menu, 5, 4, 28, 12, COLORS, b"Options", hint)
        self._values = Text(screen, 105, 12, 8, 11, COLORS)
        self._note = Text(screen, 10, 101, 28, 1, COLORS)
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
            self._note.line(words, 0, CENTER, True)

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
        else:  # the 1000 keeps the leading zeros, and the point then takes its place
            text.number(1000 + value % 1000, 4, row, 0, True)
            text.write(b".", text.number(value // 1000, 3, row, 0, True), row, True)
        return True


class Scores:
    """A preset's top five. After a game it shows the result too, and takes the initials."""

    def __init__(self, screen: Group, game: Game, art: Art) -> None:
        self._game = game
        self._text = text = Text(screen, 5, 4, 28, 12, COLORS, True)
        ended = game.screen == INITIALS or game.outcome == LOST
        text.line(NAMES[game.preset], 0, CENTER)
        for rank, (score, initials) in enumerate(game.tables[game.preset]):
            own = ended and rank == game.rank
            text.number(rank + 1, 7, 2 + rank, 0, own)
            text.write(initials, 10, 2 + rank, own)
            text.number(score, 15, 2 + rank, 6, own)
        for size, x, y in ((0, 14, 20), (1, 24, 46), (2, 14, 62), (0, 126, 46), (2, 130, 26)):
            art.rocks[size].sprite(screen, x % 4, x, y)
        if not ended:
            text.write("`←`", 8)
            text.write("`→`", 18)
            text.line("Large `50`  Medium `100`", 9, CENTER)
            text.line("Small `150`", 10, CENTER)
            caption(text, b"High scores", b"\a Play  \b Back")
        elif game.screen == INITIALS:
            text.line("New high score!" if game.rank == 0 else "In the top five!", 8, CENTER, True)
            text.write(b"Your initials", 3, 10)
            caption(text, b"Game over", b"\3\4 Letter \a Next \b Back")
        else:
            text.line("You scored `%d`" % game.space.score, 9, CENTER)
            caption(text, b"Game over", b"\a Play again  \b Title")

    def draw(self) -> None:
        game = self._game
        if game.screen == INITIALS:
            for letter in range(3):
                code, chosen = game.initials[letter] - 65, letter == game.letter
                self._text.write(_LETTERS[code], 19 + 2 * letter, 10, chosen)
                self._text.write(b"^" if chosen else b" ", 19 + 2 * letter, 11, True)


_LETTERS = [bytes((code,)) for code in range(65, 91)]

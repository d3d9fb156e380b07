"""Draws a preset's top five. After a game it shows the result too, and the initials."""

from displayio import Group

from lantern.core.rules import LOST
from lantern.gfx.boxes import caption
from lantern.gfx.text import CENTER, Text

from .field import COLORS, Art
from .rules import INITIALS, NAMES, Game
from .space import POINTS

_ALPHABET = [bytes((code,)) for code in range(65, 91)]  # made once: a slice would allocate


class Screen:
    def __init__(self, screen: Group, game: Game, art: Art) -> None:
        self._game = game
        self._text = text = Text(screen, 5, 4, 28, 12, COLORS, True)
        ended = game.screen == INITIALS or game.outcome == LOST
        text.line(NAMES[game.preset], 1, CENTER)
        for rank, (score, initials) in enumerate(game.tables[game.preset]):
            own = ended and rank == game.rank
            text.number(rank + 1, 7, 3 + rank, 0, own)
            text.write(b"???" if own and game.screen == INITIALS else initials, 10, 3 + rank, own)
            text.number(score, 15, 3 + rank, 6, own)
        for size, x, y in ((0, 14, 20), (1, 24, 46), (2, 14, 62), (0, 126, 46), (2, 131, 26)):
            art.rocks[size].sprite(screen, y % 4, x, y)
        if game.screen == INITIALS:
            text.write("New high score!" if game.rank == 0 else "In the top five!", 2, 9, True)
            text.write(b"Your initials:", 2, 10)
            caption(text, b"Game over", b"\3\4 Letter \a Next \b Back")
        elif ended:
            text.line("You scored `%d`" % game.space.score, 10, CENTER)
            caption(text, b"Game over", b"\a Play again  \b Title")
        else:
            text.write("`←`", 8, 1)
            text.write("`→`", 18, 1)
            for size, x, y in ((0, 18, 86), (1, 65, 90), (2, 110, 92)):
                art.rocks[size].sprite(screen, 3, x, y)
                text.number(POINTS[size], (6, 14, 22)[size], 10, 0, True)
            caption(text, b"High scores", b"\a Play  \b Back")

    def draw(self) -> None:
        game = self._game
        if game.screen == INITIALS:
            for index in range(3):
                letter = _ALPHABET[(game.initials[index] - 65) % 26]
                column, chosen = 20 + 2 * index, index == game.letter
                self._text.write(b"\3" if chosen else b" ", column, 9, True)
                self._text.write(letter, column, 10, chosen)
                self._text.write(b"\4" if chosen else b" ", column, 11, True)

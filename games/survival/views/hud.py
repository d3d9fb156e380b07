"""The bars and the figures above the island."""

from displayio import Group
from micropython import const

from lantern.gfx.sprites import set_tile
from lantern.gfx.text import Text

from ..model.run import HOUR, Run
from ..view import BLANK, CLEAR, COLORS, EMPTY, END, FIGURE, LOW, MARKS, SKY, STRIPES

_ALARM = const(3)  # in marks.bmp, which starts with a mark for each need
_MOON = const(8)
_LENGTH = const(22)


class Hud:
    def __init__(self, screen: Group, run: Run) -> None:
        self._run = run
        self._figures = Text(screen, 105, 0, 11, 1, COLORS)
        # A need has four marks' width: its own, and then its bar.
        self._marks = marks = MARKS.sprite(screen, BLANK, 0, 0, 19)
        self._bars = bars = STRIPES.sprite(screen, CLEAR, 8, 0, 88)
        marks[18] = FIGURE
        for need in range(3):
            bars[32 * need] = bars[32 * need + _LENGTH + 1] = END
        self._lengths = [-1] * 3
        self._sum = -1  # stands for the figures as they were drawn

    def draw(self) -> None:
        run = self._run
        for need in range(3):
            length = run.hero.share(need, _LENGTH)
            low = length <= _LENGTH // 4
            set_tile(self._marks, _ALARM if low and run.clock & 8 else need, 4 * need)
            if length != self._lengths[need]:
                self._lengths[need] = length
                for at in range(_LENGTH):
                    tile = need if at < length else LOW if low else EMPTY
                    if self._bars[32 * need + 1 + at] != tile:
                        self._bars[32 * need + 1 + at] = tile
        total = ((run.clock // HOUR * 100 + run.ratings) * 10 + len(run.rivals)) * 2 + run.day % 2
        if total != self._sum:
            self._sum, text = total, self._figures
            sky = _MOON if run.is_night() and not run.raging() else SKY + run.weather
            set_tile(self._marks, sky, 12)
            text.blank(text.number(run.day), 0, 3)
            text.blank(text.number(run.ratings, text.write(b"\6", 3, 0, True), 0, 0, True))
            text.number(len(run.rivals), 10)

"""What a sleep of so many hours will do to all three bars."""

from displayio import Group

from lantern.gfx.text import Text

from .backpack_view import Frame
from .hud import Bars
from .view import COLORS

_NEEDS = (b"Hunger", b"Thirst", b"Sleep")


class Tab:
    def __init__(self, screen: Group, frame: Frame) -> None:
        self._act = frame.act
        self._text = text = Text(screen, 0, 16, 30, 9, COLORS, True)
        for need in range(3):
            frame.marks.sprite(screen, need, 10, 48 + 8 * need)
            text.write((b"Food", b"Water", b"Sleep")[need], 3, 3 + need)
        text.write(b"You wake", 0, 7)
        self._bars = Bars(screen, frame.marks, frame.stripes, 50, 80)

    def update(self) -> bytes:
        bed, text = self._act.page, self._text
        hero, double = self._act.run.hero, bed.double
        where = b" h in the shelter" if double.rest == 2 else b" h on the ground"
        text.write(where, text.number(bed.hours, text.write(b"Sleep "), 0, 2, True))
        column = 0
        if bed.waker == 2:
            column = text.write(b"You are too wide awake", 0, 1, True)
        elif bed.waker >= 0:
            words = b" will wake you early" if bed.nap else b" keeps you awake"
            column = text.write(words, text.write(_NEEDS[bed.waker], 0, 1, True), 1, True)
        text.blank(column, 1)
        for need in range(3):
            row, most = 3 + need, hero.points[need]
            column = text.write(b" \2 ", text.number(hero.share(need, most), 9, row, 3), row)
            text.number(double.share(need, most), column, row, 3, True)
        self._bars.draw(double)
        return b"\3\4 Hours  \a Sleep  \b Close"

    def draw(self) -> None:
        """Only a press changes it."""

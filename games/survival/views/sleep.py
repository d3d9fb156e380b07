"""Draws what a sleep of so many hours will do to all three bars."""

from displayio import Group

from lantern.gfx.text import Text

from ..model.creatures import NO_NEED, SHELTERED, SLEEP
from ..scenes.sleep import Sleep
from ..view import COLORS
from .backpack import TabView
from .hud import MARKS, Bars


class SleepView(TabView):
    def __init__(self, screen: Group, scene: Sleep) -> None:
        super().__init__(screen, scene)
        self._scene = scene
        self._text = text = Text(screen, 0, 16, 30, 9, COLORS, True)
        for need, name in enumerate((b"Food", b"Water", b"Sleep")):
            MARKS.sprite(screen, need, 10, 48 + 8 * need)
            text.write(name, 3, 3 + need)
        text.write(b"You wake", 0, 7)
        self._bars = Bars(screen, 50, 80)

    def update(self) -> None:
        bed, text = self._scene, self._text
        hero, double = bed.run.hero, bed.double
        where = b" h in the shelter" if double.rest == SHELTERED else b" h on the ground"
        text.write(where, text.number(bed.hours, text.write(b"Sleep "), 0, 2, True))
        column = 0
        if bed.waker == SLEEP:
            column = text.write(b"You are too wide awake", 0, 1, True)
        elif bed.waker != NO_NEED:
            column = text.write((b"Hunger", b"Thirst")[bed.waker], 0, 1, True)
            words = b" will wake you early" if bed.nap else b" keeps you awake"
            column = text.write(words, column, 1, True)
        text.blank(column, 1)
        for need in range(3):
            row, most = 3 + need, hero.points[need]
            column = text.write(b" \2 ", text.number(hero.share(need, most), 9, row, 3), row)
            text.number(double.share(need, most), column, row, 3, True)
        self._bars.draw(double)
        self.write_foot(b"\3\4 Hours  \a Sleep  \b Close")

"""The backpack's slots, and what the item under the cursor is good for."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import Text

from .backpack_view import Frame, kilos
from .hud import slots
from .view import COLORS


class Tab:
    def __init__(self, screen: Group, frame: Frame) -> None:
        self._act = act = frame.act
        self.draw = slots(screen, act.goods, frame.icons, 16).draw
        self._text = Text(screen, 0, 48, 30, 5, COLORS, True)
        for need in range(3):
            frame.marks.sprite(screen, need, 5 + 35 * need, 72)
        self._box: MenuBox | None = None
        self._popup = screen

    def update(self) -> bytes:
        """Answer a press, and return the buttons that work now."""
        act = self._act
        if act.page.choices:
            if not self._box:
                self._popup = stage.open_popup()
                self._box = MenuBox(self._popup, act.page.choices, 85, 56, 13, 0, COLORS)
            self._box.draw()
            return b"\a Choose  \b Back"
        if self._box:
            stage.close_popup(self._popup)
            self._box = None
        self._describe(
            act.run.bag.items[act.run.bag.cursor], act.run.bag.extras[act.run.bag.cursor]
        )
        if act.run.bag.lifted >= 0:
            return b"\a Put it here  \b Back"
        return b"\3 Tabs  \a Use  \b Close" if act.browsing else b"\1\2 Tabs  \4 Items  \b Close"

    def _describe(self, item: int, extra: int) -> None:
        text, items = self._text, self._act.game.items
        text.blank(text.write(items.name[item] or b"Empty slot", 0, 0, True), 0, 23)
        text.blank(text.write(b" kg", kilos(text, items.weight[item], 23, 0)) if item else 23)
        sips = items.use[item] == 2
        for need in range(3):
            points = items.points[need][items.water if sips else item]
            text.blank(text.number(points, 2 + 7 * need, 2), 2, 7 + 7 * need)
        column = 21
        if sips:
            column = text.write(b" sips", text.number(extra, 21, 2, 0, True), 2)
        elif extra:  # see goods.py
            left = -((self._act.run.clock // 30 - (extra >> 12)) * 100 // max(1, extra & 4095))
            column = text.write(b"% left", text.number(left, 20, 2, 3, True), 2)
        text.blank(column, 2)
        text.blank(20, 2, 20 if extra > 99 else 21)
        column = 0
        for kind in range(2):
            harm = (items.piercing if kind else items.crushing)[item]
            if harm:
                column = text.number(harm, column, 4, 0, True)
                column = text.write(b" piercing " if kind else b" crushing ", column, 4)
        text.blank(text.write(b"if thrown", column, 4) if 0 < column < 21 else column, 4)

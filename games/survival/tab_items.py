"""The backpack's slots, and the menu of what to do with an item."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import Text

from .backpack_view import Frame
from .hud import slots
from .item_card import describe
from .rules import forget
from .view import COLORS

forget("item_card")  # so that it is freed along with this module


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
        describe(self._text, act.game.items, act.run)
        if act.run.bag.lifted >= 0:
            return b"\a Put it here  \b Back"
        return b"\3 Tabs  \a Use  \b Close" if act.browsing else b"\1\2 Tabs  \4 Items  \b Close"

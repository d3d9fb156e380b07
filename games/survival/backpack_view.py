"""The frame of the open backpack. What is inside each tab is drawn by its own tab_*.py."""

from __future__ import annotations

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.text import CENTER, Text

from .hud import HINTS, Bars, spell
from .rules import forget, module
from .view import COLORS, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .backpack import Act

_TABS = ("tab_items", "tab_craft", "tab_map", "tab_sleep")


class Frame:
    def __init__(self, view: View) -> None:
        self.act: Act = view.game.act
        self.icons, self.marks, self.stripes = view.sheets[:3]
        self._tab = self._presses = -1
        self._part: Any = None
        self._page: Any = None

    def draw(self) -> None:
        act = self.act
        if act.tab != self._tab or act.page is not self._page:
            self._build()
        if not self._part:
            return
        if act.presses != self._presses:
            self._presses = act.presses
            self._bars.draw(act.run.hero)
            column = self._load.write(b"/", kilos(self._load, act.goods.weight(), 0, 0))
            self._load.blank(kilos(self._load, act.goods.limit, column, 0))
            self._keys.line(self._part.update(), 1, CENTER)
            self._keys.blank(spell(self._keys, HINTS, act.refusal or 31, 1, 0, True))
        self._part.draw()

    def _build(self) -> None:
        self._tab = tab = self.act.tab
        self._presses = -1
        self._page, self._part = self.act.page, None
        forget(" ".join(_TABS))
        screen = stage.show()
        make = self.act.ready and module(_TABS[tab]).Tab
        top = Text(screen, 0, 0, 32, 2, COLORS)
        column = 1
        for index, name in enumerate(("Backpack", "Craft", "Map", "Sleep")):
            column = top.write(("`←%s→`" if index == tab else " %s ") % name, column, 1)
        self._bars = Bars(screen, self.marks, self.stripes, 0, 0)
        self._bars.draw(self.act.run.hero)
        self.marks.sprite(screen, 7, 106, 0)
        self._load = Text(screen, 115, 0, 9, 1, COLORS)
        self._keys = Text(screen, 0, 104, 32, 2, COLORS)
        self._part = make and make(screen, self)


def kilos(text: Text, hundredths: int, column: int, row: int) -> int:
    column = text.write(b".", text.number(hundredths // 100, column, row), row)
    return text.number(hundredths // 10 % 10, column, row)


def show(screen: Group, view: View) -> Frame:
    return Frame(view)

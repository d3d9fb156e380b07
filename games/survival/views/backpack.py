"""Draws the open backpack: its slots, or the recipes."""

from displayio import Group
from micropython import const

from lantern.gfx import stage
from lantern.gfx.text import Text

from ..model.items import weight
from ..rules import CRAFT, POCKETS
from ..scenes.backpack import NOTHING, Backpack
from ..view import COLORS
from .card import describe
from .hotbar import Row
from .tabs import paper, write_choices, write_tabs

_LAST = const(9)


def _kilos(hundredths: int) -> str:
    return "%d.%d" % (hundredths // 100, hundredths // 10 % 10)


class BackpackView:
    """Only a press changes it. A tab is laid out afresh, and then keeps its text."""

    def __init__(self, screen: Group, scene: Backpack) -> None:
        self._scene, self._run = scene, scene.run
        self._top = paper(screen)
        self._page, self._card = Group(), Group()  # the tab's pictures, and an item's
        screen.append(self._page)
        screen.append(self._card)
        self._rows: list[Row] = []
        self._tab = self._presses = -1

    def draw(self) -> None:
        scene = self._scene
        if scene.presses == self._presses:
            return
        self._presses = scene.presses
        stage.redraw()
        while len(self._card):
            self._card.pop()
        if scene.tab != self._tab:
            self._lay_out()
        keys = b""
        if scene.tab == POCKETS:
            self._draw_pockets()
            if scene.verb != NOTHING:
                keys = b"\1\2 Choose  \a Do it  \b Back"
            elif self._run.bag.lifted >= 0:
                keys = b"\a Put it here  \b Back"
            elif scene.browsing:
                keys = b"\3 Tabs  \a Use  \b Close"
        elif scene.tab == CRAFT and scene.recipes:
            from .recipes import draw_recipes

            draw_recipes(scene, self._text, self._card)
        write_tabs(self._top, scene.tab, keys)

    def _lay_out(self) -> None:
        self._tab, self._rows = self._scene.tab, []
        while len(self._page):
            self._page.pop()
        rows = 6 if self._tab == POCKETS else _LAST + 1
        self._text = Text(self._page, 0, 96 - 8 * rows, 30, rows, COLORS, True)
        if self._tab == POCKETS:
            self._rows = [Row(self._page, self._run, 10 * n, 17 + 16 * n) for n in range(2)]

    def _draw_pockets(self) -> None:
        scene, run, text = self._scene, self._run, self._text
        items = run.items
        item, extra = run.bag.items[run.bag.cursor], run.bag.extras[run.bag.cursor]
        for row in self._rows:
            row.draw(run.bag.cursor)
        text.line(items.name[item] or b"Empty slot", 0, 0, True)
        if item:
            text.write(_kilos(items.weight[item]) + " kg", 23, 0)
        text.blank(0, 1)
        if items.use[item] == "sip":
            text.write("`%d` sips" % extra, 0, 1)
        elif extra and items.spoils[item]:
            left = -((run.clock // 30 - extra) * 100 // items.spoils[item])
            text.write("`%d`%% left" % min(100, left), 0, 1)
        describe(run, item, text, 2, self._card)
        load = _kilos(weight(run)), _kilos(run.kinds.carry[run.hero.kind])
        text.line("Carrying `%s` of %s kg" % load, 4)
        if scene.verb == NOTHING:
            text.line(scene.news, 5, 0, True)
        else:
            write_choices(text, b"Eat Throw Drop Move", scene.verb, 5)

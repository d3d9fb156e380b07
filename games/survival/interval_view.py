"""The card between the menus and the island, with its progress bar."""

from displayio import Group

from lantern.core import load
from lantern.gfx.boxes import DialogueBox
from lantern.gfx.text import Text

from .interval import Act
from .rules import module
from .view import COLORS, View


class Card:
    def __init__(self, screen: Group, act: Act) -> None:
        self._act = act
        self._box = DialogueBox(screen, act.card, 40, COLORS, b"Still Standing", b"")
        self._bar = Text(screen, 17, 68, 25, 1, COLORS)
        self._bar.write(b"\x0c" * 25)
        self._page = 0

    def draw(self) -> None:
        act = self._act
        self._box.draw()
        for column in range(act.progress // 4):
            self._bar.write(b"\x1f", column, 0, True)
        if act.inward and act.card.page != self._page:
            self._page = act.card.page
            if self._page == 3:  # the view's share of the compiling: see interval.py
                load("lantern.gfx.world")
            elif self._page == 4:
                load("lantern.gfx.world").prepare()
            elif self._page == 6:
                module("scene")


def show(screen: Group, view: View) -> Card:
    view.leave_island()
    if view.game.act.inward:
        view.sheets = module("art").load(view.game.folder)  # now, while there are gaps large enough
    return Card(screen, view.game.act)

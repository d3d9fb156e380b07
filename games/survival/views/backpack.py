"""Draws the frame of the open backpack, and has the base of the views of its tabs."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.text import CENTER, Text

from ..model.items import weight
from ..scenes.backpack import Backpack, Tab
from ..view import COLORS
from . import hud


def write_kilos(text: Text, hundredths: int, column: int) -> int:
    return text.number(
        hundredths // 10 % 10, text.write(b".", text.number(hundredths // 100, column))
    )


class BackpackView:
    WHOLE_SCREEN = True

    def __init__(self, screen: Group, scene: Backpack) -> None:
        self._scene = scene
        self._top = Text(screen, 0, 0, 32, 2, COLORS)
        self._bars = hud.Bars(screen, 0, 0)
        hud.MARKS.sprite(screen, hud.WEIGHT, 106, 0)
        self._load = Text(screen, 115, 0, 9, 1, COLORS)
        self._tab = self._presses = -1

    def draw(self) -> None:
        scene, run = self._scene, self._scene.run
        if scene.tab != self._tab:
            self._tab = scene.tab
            stage.redraw()
            column = 1
            for tab, name in enumerate(("Backpack", "Craft", "Map", "Sleep")):
                column = self._top.write(
                    ("`←%s→`" if tab == scene.tab else " %s ") % name, column, 1
                )
        if scene.presses != self._presses:
            self._presses = scene.presses
            self._bars.draw(run.hero)
            column = self._load.write(b"/", write_kilos(self._load, weight(run), 0))
            self._load.blank(write_kilos(self._load, run.kinds.carry[run.hero.kind], column))


class TabView:
    """Only a press changes a tab, and `update` is called after each."""

    def __init__(self, screen: Group, scene: Tab) -> None:
        self._backpack = scene.backpack
        self._foot = Text(screen, 0, 104, 32, 2, COLORS)
        self._presses = -1

    def draw(self) -> None:
        if self._backpack.presses != self._presses:
            self._presses = self._backpack.presses
            self.update()

    def update(self) -> None:
        raise NotImplementedError

    def write_foot(self, buttons: bytes, refusal: bytes = b"") -> None:
        self._foot.blank(self._foot.write(refusal, 1, 0, True))
        self._foot.line(buttons, 1, CENTER)

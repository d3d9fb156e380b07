"""Draws the map, the board of rivals, or what a sleep would do."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.text import Text

from ..rules import BOARD, MAP
from ..scenes.chart import Chart
from ..view import COLORS
from .tabs import paper, write_tabs


class ChartView:
    def __init__(self, screen: Group, scene: Chart) -> None:
        self._scene = scene
        self._top, self._page = paper(screen), Group()
        screen.append(self._page)
        self._tab = -1

    def draw(self) -> None:
        if self._scene.tab == self._tab:
            return
        self._tab = self._scene.tab
        stage.redraw()
        write_tabs(self._top, self._tab)
        while len(self._page):
            self._page.pop()
        if self._tab == MAP:
            from .map import draw_map as draw
        elif self._tab == BOARD:
            from .board import draw_board as draw
        else:
            from .bed import draw_bed as draw
        draw(self._scene.run, Text(self._page, 0, 16, 30, 10, COLORS, True), self._page)

"""Draws the album: a frame for each night, and the figures of the one that is chosen."""

from displayio import Group
from micropython import const

from lantern.gfx import stage
from lantern.gfx.boxes import caption
from lantern.gfx.text import CENTER, FONT, Text, style

from ..rules import GRADES
from ..scenes.album import ACROSS, Album
from ..view import BACKDROP, COLORS, GOLD, Chart, sheet

_WIDTH = const(40)  # of a frame on art/album.bmp
_HEIGHT = const(28)


class AlbumView:
    def __init__(self, screen: Group, scene: Album) -> None:
        self._scene = scene
        game = scene.game
        BACKDROP.show(screen, "album")
        gold, dim = style(None, GOLD, 0), style(None, 0x3A3480, 0)
        for row in range(len(game.nights)):
            x, y, grade = row % ACROSS * _WIDTH, row // ACROSS * _HEIGHT, game.grades[row]
            if grade:
                chart = Chart(game.nights.figure[row], x + 3, y + 5, 2)
                for _ in range(chart.points):
                    chart.draw_next()
                FONT.sprite(screen, GRADES[grade], x + 33, y + 19).pixel_shader = gold
            else:
                mark = FONT.sprite(screen, ord("?"), x + 18, y + 11)
                mark.pixel_shader = gold if scene.is_open(row) else dim
        if len(game.nights) < len(game.grades):  # the last frame is free
            total = Text(screen, 122, 62, 7, 2, COLORS)
            total.line(b"Total", 0, CENTER)
            total.line(str(sum(game.night_scores)), 1, CENTER, True)
        self._cursor = sheet("cursor").sprite(screen)
        self._text = Text(screen, 0, 87, 30, 2, COLORS, True)
        caption(self._text, b"Album", b"\a Play  \b Back")
        self._row = -1

    def draw(self) -> None:
        game, row = self._scene.game, self._scene.row
        if row == self._row:
            return
        stage.transition()
        self._row, text = row, self._text
        self._cursor.x, self._cursor.y = row % ACROSS * _WIDTH + 1, row // ACROSS * _HEIGHT + 2
        text.line(game.night_title(row), 0, CENTER, True)
        if game.grades[row]:
            words = game.nights.sign[row] + b", best %d" % game.night_scores[row]
        elif self._scene.is_open(row):
            words = b"Not yet drawn"
        else:
            words = b"Win the night before it first"
        text.line(words, 1, CENTER)

"""Draws a game of Classic: space, under a line of figures."""

from displayio import Group
from micropython import const

from lantern.gfx.sprites import set_visible
from lantern.gfx.text import CENTER, Text, style

from ..scenes.classic import Classic
from ..view import COLORS
from .field import Field

_NOTICE_TICKS = const(180)


class ClassicView:
    def __init__(self, screen: Group, scene: Classic) -> None:
        self._scene = scene
        self._field = Field(screen, scene.space)
        self._help = Text(screen, 5, 112, 30, 1, COLORS)
        self._help.line("`←→` Turn  `↑`/`Ⓑ` Thrust  `Ⓐ` Fire", 0, CENTER)
        # Three Texts, because two changes in one would redraw everything between them.
        self._supplies = Text(screen, 0, 0, 13, 1, COLORS)
        self._points = Text(screen, 65, 0, 9, 1, COLORS)
        self._best = Text(screen, 110, 0, 10, 1, COLORS)
        self._news = Text(screen, 100, 0, 12, 1, style(0xFFD040, 0, 0))
        self._news.write(b"NEW RECORD", 1)
        self._supplies.write(b"\5", 1, 0, True)
        self._best.number(scene.best, self._best.write(b"HI "), 0, 6)
        self._lives = self._score = -1
        self._ammo = self._news_until = 0

    def draw(self) -> None:
        space = self._scene.space
        self._field.draw()
        self._draw_figures()
        set_visible(self._help.grid, space.ticks < _NOTICE_TICKS)
        set_visible(self._news.grid, space.ticks < self._news_until)

    def _draw_figures(self) -> None:
        space = self._scene.space
        if space.lives != self._lives:
            self._lives = space.lives
            self._supplies.number(space.lives, 2)
        while self._ammo < space.ammo:
            self._supplies.write(b"|", 4 + self._ammo)
            self._ammo += 1
        while self._ammo > space.ammo:
            self._ammo -= 1
            self._supplies.write(b".", 4 + self._ammo)
        if space.score != self._score:
            self._score = space.score
            self._points.number(space.score, 0, 0, 5, True)
            if space.score > self._scene.best:
                self._best.number(space.score, 3, 0, 6, True)
            if self._scene.is_record and not self._news_until:
                self._news_until = space.ticks + _NOTICE_TICKS

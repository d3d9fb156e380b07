"""Draws whoever is speaking, their words and any answers."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.sprites import picture
from lantern.gfx.text import Text

from ..scenes.host import Host
from ..view import ART, COLORS

_EDGE = b"\17"  # the top of a frame


class HostView:
    def __init__(self, screen: Group, scene: Host) -> None:
        self._scene, self._screen = scene, screen
        self._text = Text(screen, 0, 72, 30, 4, COLORS, True)
        self._text.write(b" \a Next ", 22, 4)
        self._face = Group()
        screen.append(self._face)
        self._box: Text | None = None
        self._page: object = None  # as it was drawn
        self._seat = self._index = -2

    def draw(self) -> None:
        run, page = self._scene.run, self._scene.page
        if not page:
            return
        if page is not self._page:
            stage.transition()
            if self._box:
                self._screen.pop()
            self._page, self._box, self._index = page, None, -2
            for row in range(4):
                self._text.line(page.lines[row] if row < len(page.lines) else b"", row)
            if page.seat != self._seat:
                self._seat = page.seat
                while len(self._face):
                    self._face.pop()
                picture(self._face, ART + "faces/%d.bmp" % (page.seat + 1), 3, 40)
                name = run.cast.name[page.seat] if page.seat >= 0 else b"The host"
                end = self._text.write(b" " + name + b" ", 7, -1, True)
                self._text.write(_EDGE * (20 - end), end, -1)
            if page.answers:
                rows = len(page.answers)
                self._box = Text(self._screen, 60, 56 - 8 * rows, 18, rows, COLORS, True)
                for row in range(rows):
                    self._box.write(page.answers[row], 1, row)
        if self._box and page.index != self._index:
            self._index = page.index
            for row in range(self._box.rows):
                self._box.write(b"\2" if row == page.index else b" ", 0, row, True)

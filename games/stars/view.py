"""What the views share: colours, the one backdrop, and ways to draw a time and a constellation."""

import bitmaptools
from displayio import Group
from micropython import const

from lantern.gfx import stage
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import style

NIGHT, GOLD = 0x0B0A24, 0xEDA811
COLORS = style(NIGHT, 0xFFFBEA, GOLD)  # the accent is also the colour of frames

ART = stage.folder + "art/"

# Each sky, and the album's page, keeps these two colours for constellations.
_LINE = const(14)
_POINT = const(15)


class Backdrop(Sheet):
    """Every screen's picture is read into this one, which is the largest thing in memory."""

    def __init__(self) -> None:
        super().__init__(ART + "title.bmp", opaque=True)
        self._has_title = True

    def show(self, screen: Group, name: str) -> None:
        if not (name == "title" and self._has_title):
            self.replace(ART + name + ".bmp")
        self._has_title = name == "title"
        self.sprite(screen)


BACKDROP = Backdrop()


_PALETTE = Sheet(ART + "star.bmp").palette


def sheet(name: str, width: int = 0, height: int = 0) -> Sheet:
    """Read a sheet of sprites. They all share the star's colours, as a palette takes 272 bytes."""
    read = Sheet(ART + name + ".bmp", width, height)
    read.palette = _PALETTE
    return read


class Chart:
    """Draws a `figure` of tables/nights.toml on the backdrop, from `x`, `y`, at a `scale`."""

    def __init__(self, figure: bytes, x: int = 50, y: int = 13, scale: int = 4) -> None:
        self._xs = [x + (figure[at] - 97) * scale for at in range(0, len(figure), 3)]  # 97 is a
        self._ys = [y + (figure[at] - 48) * scale for at in range(1, len(figure), 3)]  # 48 is 0
        self._arm = scale // 4  # of the cross that stands for a star
        self.points, self.drawn = len(self._xs), 0

    def draw_next(self) -> None:
        """Add a star, and the line that leads to it."""
        at = self.drawn
        xs, ys = self._xs, self._ys
        if at:
            bitmaptools.draw_line(BACKDROP.bitmap, xs[at - 1], ys[at - 1], xs[at], ys[at], _LINE)
            self._star(xs[at - 1], ys[at - 1])
        self._star(xs[at], ys[at])
        self.drawn += 1

    def _star(self, x: int, y: int) -> None:
        arm = self._arm
        if arm:
            bitmaptools.draw_line(BACKDROP.bitmap, x - arm, y, x + arm, y, _POINT)
        bitmaptools.draw_line(BACKDROP.bitmap, x, y - arm, x, y + arm, _POINT)


def clock(ticks: int) -> str:
    return "%d:%02d" % (ticks // 3600, ticks // 60 % 60)

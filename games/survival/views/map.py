"""The backpack's tab with the map."""

from displayio import Bitmap, Group, TileGrid
from micropython import const

from lantern.gfx.text import Text

from ..model.land import COLUMNS, GROUND, ROWS, SEA
from ..model.run import HOUR, Run
from ..view import ACTORS, CRATE, FIGURE, MARKS, SHELTER, SKY

# Colours of the sheets' palette.
_GROUNDS = (b"\17\5\3\6\10\4", b"\17\11\2\6\10\7", b"\17\1\2\14\10\15")  # by island
_UNSEEN = const(14)
_BAND = const(12)  # rows: like any large picture, it is made in bands


def draw_map(run: Run, text: Text, page: Group) -> None:
    cells, seen, colors = run.land.cells, run.land.seen, _GROUNDS[run.island]
    large = Group(scale=2, x=5, y=24)
    for row in range(2, ROWS - 2):  # the others are always sea
        if row % _BAND == 2:
            chart = Bitmap(COLUMNS, _BAND, 16)
            chart.fill(colors[SEA])
            large.append(TileGrid(chart, pixel_shader=MARKS.palette, y=row - 2))
        known = int.from_bytes(seen[row // 2 * 3 : row // 2 * 3 + 3], "little")  # a bit a square
        at, column = (row - 2) % _BAND * COLUMNS, 0
        for kind in cells[row * COLUMNS : (row + 1) * COLUMNS]:
            if kind != SEA:
                chart[at + column] = colors[GROUND[kind]] if known >> (column >> 1) & 1 else _UNSEEN
            column += 1  # noqa: SIM113 (enumerate allocates)
    page.append(large)
    fire = run.fire if run.clock < run.fire_until else 0
    for cell, tile in ((run.shelter, SHELTER), (fire, 0), (run.crate, CRATE)):
        if cell:
            ACTORS.sprite(page, tile, cell % COLUMNS * 2 - 2, cell // COLUMNS * 2 + 10)
    MARKS.sprite(page, FIGURE, 2 + run.hero.x // 8, 16 + run.hero.y // 8)
    facts = "Island|`%05d`||Day `%d`|`%d:00`||Tomorrow"
    facts %= (run.seed, run.day, (run.clock // HOUR + 6) % 24)
    for row, line in enumerate(facts.split("|")):
        text.write(line, 21, row)
    MARKS.sprite(page, SKY + run.forecast, 110, 81)
    if run.left:
        row = text.rows - 1
        text.number(run.left, text.write(bytes(run.goal) + b": ", 0, row), row, 0, True)

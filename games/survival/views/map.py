"""Draws as much of the island as has been seen."""

from displayio import Bitmap, Group, TileGrid
from micropython import const

from lantern.gfx.text import Text

from ..model.land import COLUMNS, GROUND, ROWS
from ..model.run import DAY, HOUR
from ..scenes.map import Map
from ..view import COLORS
from .backpack import TabView
from .hud import MARKS, PERSON

# Colours of the sheets' palette.
_GROUNDS = bytes((15, 5, 3, 6, 8, 4))
_UNSEEN = const(14)
_CAMP = const(10)
_RIM = 2 * COLUMNS  # the two rows at the top and the bottom are always sea


class MapView(TabView):
    def __init__(self, screen: Group, scene: Map) -> None:
        super().__init__(screen, scene)
        run, cells, seen = scene.run, scene.run.land.cells, scene.run.land.seen
        text = Text(screen, 0, 16, 30, 9, COLORS, True)
        chart = Bitmap(COLUMNS, ROWS - 4, 16)
        chart.fill(_UNSEEN)
        for square in range(24, 19 * 24):
            if seen[square >> 3] >> (square & 7) & 1:
                corner = square // 24 * 2 * COLUMNS + square % 24 * 2
                for cell in (corner, corner + 1, corner + COLUMNS, corner + COLUMNS + 1):
                    chart[cell - _RIM] = _GROUNDS[GROUND[cells[cell]]]
        for cell in (run.shelter, run.fire if run.clock < run.fire_until else 0):
            if _RIM <= cell < len(cells) - _RIM:
                chart[cell - _RIM] = _CAMP
        large = Group(scale=2, x=5, y=24)
        large.append(TileGrid(chart, pixel_shader=MARKS.palette))
        screen.append(large)
        MARKS.sprite(screen, PERSON, 2 + run.hero.x // 8, 16 + run.hero.y // 8)
        hour = (run.clock // HOUR + 6) % 24
        facts = "Island|`%05d`||Day `%d`|`%d:00`||Rivals `%d`"
        facts %= (run.seed, run.clock // DAY + 1, hour, run.rivals)
        for row, line in enumerate(facts.split("|")):
            text.write(line, 21, row)
        text.write(b"\x9e Camp", 21, 8)

    def update(self) -> None:
        self.write_foot(b"\1\2 Tabs  \b Close")

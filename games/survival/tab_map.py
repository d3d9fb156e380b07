"""The map of as much of the island as has been seen."""

from displayio import Bitmap, Group, TileGrid

from lantern.gfx.text import Text

from .backpack_view import Frame
from .state import COLUMNS, DAY, GROUND, HOUR
from .view import COLORS

_COLORS = b"\x0f\5\3\6\x08\4"  # by ground, in the palette of all the sheets


class Tab:
    def __init__(self, screen: Group, frame: Frame) -> None:
        run, cells = frame.act.run, frame.act.game.cells
        text = Text(screen, 0, 16, 30, 9, COLORS, True)
        chart = Bitmap(COLUMNS, 36, 16)  # the two rows at the top and the bottom are always sea
        chart.fill(14)
        for square in range(24, 19 * 24):
            if run.seen[square >> 3] >> (square & 7) & 1:
                corner = square // 24 * 96 + square % 24 * 2
                for offset in (0, 1, 48, 49):
                    chart[corner + offset - 96] = _COLORS[GROUND[cells[corner + offset]]]
        for cell in (run.shelter, run.fire if run.clock < run.fire_until else 0):
            if 96 <= cell < 38 * COLUMNS:
                chart[cell - 96] = 10
        large = Group(scale=2, x=5, y=24)
        large.append(TileGrid(chart, pixel_shader=frame.marks.palette))
        screen.append(large)
        frame.marks.sprite(screen, 6, 2 + run.hero.x // 8, 16 + run.hero.y // 8)
        hour = (run.clock // HOUR + 6) % 24
        facts = "Island|`%05d`||Day `%d`|`%d:00`||Rivals `%d`||"
        facts %= (run.seed, run.clock // DAY + 1, hour, run.rivals)
        for row, line in enumerate(facts.split("|")):
            text.write(line, 21, row)
        text.write(b"\x9e Camp", 21, 8)

    def update(self) -> bytes:
        return b"\1\2 Tabs  \b Close"

    def draw(self) -> None:
        """Nothing on it moves."""

"""Draws the next sector: its sky, its boss, and how far along the way it lies."""

from displayio import Group

from lantern.gfx.banner import banner
from lantern.gfx.sprites import Sheet, set_visible
from lantern.gfx.text import CENTER, Text, style

from ..model.trip import SECTORS
from ..scenes.chart import Chart
from ..view import ART, BOSS_SHEETS, COLORS, add_sky

_PORTRAITS = (0, 6, 2)  # a tile of each boss


class ChartView:
    def __init__(self, screen: Group, scene: Chart) -> None:
        self._scene = scene
        trip = scene.game.checkpoint
        sector = trip.sector()
        add_sky(screen, sector)
        clear = style(None, 0x9CE8FF, 0xFFD040)
        number = trip.lap() * len(SECTORS) + sector + 1
        Text(screen, 55, 6, 10, 1, clear).line("Sector %d" % number, 0, CENTER)
        banner(screen, SECTORS[sector], 16, 0xFFD040, 2, None)
        Text(screen, 10, 78, 7, 1, clear).write(b". . . .")
        Sheet(ART + "voyage/ship.bmp", 13).sprite(screen, 8, 48, 77)
        Text(screen, 65, 78, 10, 1, clear).write(b"\6 \6 \6 \6", 1, 0, True)
        name, width, height = BOSS_SHEETS[sector]
        boss = Sheet(ART + name, width, height)
        boss.sprite(screen, _PORTRAITS[sector], 130 - width // 2, 83 - height // 2)
        Text(screen, 0, 104, 32, 1, COLORS).line(b"Hull patched. Voyage saved.", 0, CENTER)
        self._hint = Text(screen, 0, 112, 32, 1, COLORS)
        self._hint.line(b"\a Fly on   \b Rest for now", 0, CENTER, True)

    def draw(self) -> None:
        set_visible(self._hint.grid, self._scene.result.ready)

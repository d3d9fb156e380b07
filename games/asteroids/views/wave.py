"""Draws a wave: which tile each foe shows, in the sheet of its size."""

from displayio import Group

from ..model.foes import BOULDER, DART, FADED, GNAT, HIVE, IRONCLAD, MINE, PEBBLE, ROCK, SAUCER, Foe
from ..scenes.wave import Wave
from .flight import HIDDEN, WHITE, Flight, read_sheet, warns
from .voyage import Gauges

# The four shades of each sector's rocks, which are colours 1 to 4 of their sheets.
_ROCKS = (
    (0x38305C, 0x605488, 0x988CC0, 0xD8D0F0),
    (0x582C38, 0x905048, 0xD08860, 0xF8D0A0),
    (0x284060, 0x407898, 0x78B8C8, 0xD0F8F0),
)


class WaveView:
    def __init__(self, screen: Group, scene: Wave) -> None:
        sheets = read_sheet("small", 7), read_sheet("medium", 13), read_sheet("large", 19)
        palette = sheets[1].palette = sheets[2].palette = sheets[0].palette
        for shade, color in enumerate(_ROCKS[scene.trip.sector()], 1):
            palette[shade] = color
        self._flight = Flight(screen, scene.arena, sheets, _tile)
        self._gauges = Gauges(screen, scene)

    def draw(self) -> None:
        self._flight.draw()
        self._gauges.draw()


def _tile(foe: Foe) -> int:
    kind, age = foe.kind, foe.age
    if kind is PEBBLE:
        return age >> 2 & 3
    if kind is ROCK:
        return (age + foe.angle) // 5 & 3
    if kind is BOULDER:
        return age + foe.angle >> 3 & 3
    if kind is GNAT:
        return 4 + (age >> 1 & 1)
    if kind is IRONCLAD:
        return 4 + (foe.angle + 4096 >> 13 & 7)
    if kind is DART:
        return 12 + (foe.angle + 4096 >> 13 & 7) + (WHITE if warns(foe) else 0)
    if foe.guard == FADED:
        return HIDDEN if 66 < foe.wait < 88 else 29
    # The rest have two tiles that alternate, and then one that warns.
    first = 20 if kind is SAUCER else 23 if kind is MINE else 4 if kind is HIVE else 26
    return first + (2 if warns(foe) else age >> 3 & 1)

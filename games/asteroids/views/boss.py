"""Draws a boss's wave, and a bar of what strength the boss has left."""

from displayio import Group

from lantern.gfx.sprites import Sheet, set_visible

from ..model.arena import CALM_TICKS
from ..model.bosses import COIL, EYE_OPENS, STONE, WARDEN, WYRM, is_angry
from ..model.foes import GNAT, MINE, OPEN, Foe
from ..scenes.boss import Boss
from ..view import ART, BOSS_SHEETS
from .flight import Flight, read_sheet, warns
from .voyage import Gauges, Meter


class BossView:
    def __init__(self, screen: Group, scene: Boss) -> None:
        self._arena = scene.arena
        self._strength = Meter(screen, "voyage/strength.bmp", 40, 115, 20)
        name, width, height = BOSS_SHEETS[scene.trip.sector()]
        sheets = read_sheet("small", 7), read_sheet("parts", 13), Sheet(ART + name, width, height)
        self._flight = Flight(screen, scene.arena, sheets, _tile)
        self._gauges = Gauges(screen, scene)

    def draw(self) -> None:
        boss = self._arena.boss
        self._flight.draw()
        self._gauges.draw()
        set_visible(self._strength.grid, boss.alive and self._arena.ticks >= 3 * CALM_TICKS)
        if boss.alive:
            self._strength.show(max(boss.hits, 0) + 3, boss.kind.hits + 3)


def _tile(foe: Foe) -> int:
    kind = foe.kind
    if kind is COIL:
        return 4 if foe.guard == OPEN else 3
    if kind is STONE:
        return 5
    if kind is MINE:
        return 2 if warns(foe) else foe.age >> 3 & 1
    if kind is GNAT:
        return 4 + (foe.age >> 1 & 1)
    if kind is WYRM:
        return (foe.angle * 12 + 32768 >> 16) % 12
    if kind is WARDEN:
        return (2 if warns(foe) else foe.age >> 3 & 1) + (3 if is_angry(foe) else 0)
    if foe.guard == OPEN and foe.wait > 5:
        return 3 if is_angry(foe) else 2
    return 1 if foe.wait < EYE_OPENS + 8 else 0

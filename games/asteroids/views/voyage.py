"""Draws the sector's sky. The gauges of its waves are here too, so that each wave opens sooner."""

from __future__ import annotations

from displayio import Group

from lantern.gfx.sprites import Sheet, set_tile, set_visible
from lantern.gfx.text import CENTER, Text, digits, style

from ..model.arena import CALM_TICKS
from ..model.ship import FULL_CHARGE
from ..scenes.voyage import Voyage
from ..view import ART, add_sky

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..scenes.wave import Wave


class VoyageView:
    def __init__(self, screen: Group, scene: Voyage) -> None:
        add_sky(screen, scene.trip.sector())

    def draw(self) -> None:
        """Nothing in it moves."""


class Meter:
    """A bar of `cells`, each of which fills in four steps."""

    def __init__(
        self, screen: Group, file: str, x: int, y: int, cells: int, is_full: bool = False
    ) -> None:
        self.grid = Sheet(ART + file, 4, colors=4).sprite(screen, 4 * is_full, x, y, cells)
        self._steps, self._filled = 4 * cells, 4 * cells * is_full

    def show(self, part: int, whole: int) -> None:
        """Move a step towards showing that `part` of a `whole`."""
        filled = part * self._steps // whole
        if filled > self._filled:
            self.grid[self._filled >> 2] = self._filled % 4 + 1
            self._filled += 1
        elif filled < self._filled:
            self._filled -= 1
            self.grid[self._filled >> 2] = self._filled % 4


class Gauges:
    """A wave's line of figures, and the words before and after it."""

    def __init__(self, screen: Group, scene: Wave) -> None:
        self._scene = scene
        # Each figure has a grid of its own, so that it is redrawn alone.
        colors = style(None, 0xC8F0FF, 0xFFD040)
        self._hearts = Sheet(ART + "voyage/hearts.bmp", 7, 8, colors=4).sprite(screen, 0, 1, 1, 7)
        self._charge = Meter(screen, "voyage/charge.bmp", 54, 3, 5, True)
        Sheet(ART + "voyage/gem.bmp", colors=4).sprite(screen, 0, 82, 1)
        self._crystals = Text(screen, 90, 1, 2, 1, colors)
        self._combo = Text(screen, 108, 1, 2, 1, colors)
        self._score = Text(screen, 128, 1, 6, 1, colors)
        self._heading = Text(screen, 45, 40, 14, 2, colors)
        self._hint = Text(screen, 0, 111, 32, 1, colors)
        self._heading.line(b"WAVE %d" % scene.trip.wave, 0, CENTER, True)
        self._heading.line(scene.title, 1, CENTER)
        self._hint.line(scene.hint, 0, CENTER)
        self._hull = self._points = self._gems = self._times = -1
        self._was_won = False
        self._draw_figures()

    def draw(self) -> None:
        if not self._scene.game.events[0]:  # a frame in which something happens has enough to draw
            self._draw_figures()
            self._charge.show(self._scene.arena.ship.charge, FULL_CHARGE)
        self._draw_words()

    def _draw_figures(self) -> None:
        trip, combo = self._scene.trip, self._scene.arena.tally.combo
        if trip.hull != self._hull:
            self._hull = trip.hull
            for heart in range(trip.full_hull()):
                set_tile(self._hearts, 2 if heart < trip.hull else 1, heart)
        if combo != self._times:
            self._times = combo
            self._combo.write(b"x" if combo > 1 else b"  ", 0, 0, True)
            if combo > 1:
                self._combo.number(combo, 1, 0, 0, True)
        if trip.crystals != self._gems:
            self._gems = trip.crystals
            self._crystals.blank(self._crystals.number(trip.crystals))
        if trip.score != self._points:
            self._points = trip.score
            self._score.number(trip.score, 0, 0, 6)

    def _draw_words(self) -> None:
        arena, heading = self._scene.arena, self._heading
        is_won = arena.ending > 0 and arena.ship.alive
        if is_won and not self._was_won:
            heading.line(b"WAVE CLEARED", 0, CENTER, True)
            heading.blank(0, 1)
            if bonus := arena.tally.bonus:
                heading.number(bonus, heading.write(b"Unhurt +", (6 - digits(bonus)) // 2, 1), 1)
        self._was_won = is_won
        is_early = arena.ticks < 3 * CALM_TICKS and not arena.ending
        set_visible(heading.grid, arena.ticks < CALM_TICKS or (is_won and arena.ending < 110))
        set_visible(self._hint.grid, is_early)

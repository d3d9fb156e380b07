"""Draws the island: the ground, and all that stands or moves on it."""

from displayio import Group
from micropython import const

from lantern.core.pad import DOWN, LEFT, UP
from lantern.gfx.sprites import Sheet
from lantern.gfx.world import World

from ..scenes.island import Island
from ..view import ART
from .ground import painter
from .hud import BORDER, HintLine, Hud
from .sheets import ACTORS, BOAT, ICONS, RAIN

# The tiles of actors.bmp. The farmer comes first: two going up, two down and three sideways.
_MERCHANT = const(7)
_OUTLINE = const(9)  # plain, watered, ripe
_DUST = const(12)
_SPLASH = const(13)
_SPARKLE = const(14)
_FADING = const(15)

_JOB_TICKS = const(12)


class IslandView:
    def __init__(self, screen: Group, scene: Island) -> None:
        self._scene, self._farmer, self._farm = scene, scene.farmer, scene.game.farm
        land, pieces = self._farm.land, painter(self._farm)
        ground = Sheet(ART + "ground.bmp", 8, opaque=True)
        self._world = world = World(screen, ground, land.columns, land.rows, pieces, border=BORDER)
        self._outline = world.sprite(ACTORS)
        self._boat = world.sprite(BOAT)
        self._merchant = world.sprite(ACTORS)
        self._figure = world.sprite(ACTORS)
        self._burst = world.sprite(ACTORS)
        self._held = world.sprite(ICONS)
        self._drops = [world.sprite(RAIN) for _ in range(3)]
        self._hint = HintLine(screen)
        self._hud = Hud(screen, self._farm)
        self._top = ""  # the name of the scene that has the buttons
        self._nights = self._job_start = self._beat = self._cell = -1
        self._jobs = 0

    def _begin_day(self) -> None:
        self._nights = self._scene.nights
        self._world.tint(self._world.sheet, 0xC8C8E8 if self._farm.raining else 0xFFFFFF)
        self._world.repaint()
        for drop in self._drops:
            drop.hide()
        self._hud.draw(True, False)

    def draw(self) -> None:
        farmer, farm = self._farmer, self._farm
        if self._nights != self._scene.nights:
            self._begin_day()
        top = self._scene.game.scene.name
        if top != self._top:
            self._top = top
            self._hint.say(b"")
            if top == "talk":
                self._world.repaint()  # which centres the farmer, clear of the box
        covered = top != "island"
        # A scrolling camera has no time for all changes in one frame, so on the move they take
        # turns: 0 for a new step or cell, 1 for the other sprites, 2 the hint and 3 the figures.
        settled = farmer.cell == self._cell and farmer.jobs == self._jobs
        self._cell = farmer.cell
        at_once = not (farmer.stride and self._world.scrolling) or covered
        turn = farmer.stride & 3 if settled else 0
        if at_once or turn == 3:
            self._hud.draw(False, top == "bag")
        if not covered and (at_once or turn == 2):
            self._hint.say(farmer.hint, farmer.subject, farmer.nights)
        x, y = farm.x, farm.y
        self._world.follow(x, y - 4)
        facing, stride = farm.facing, farmer.stride
        tile, flip = 0 if facing == UP else 2, facing == LEFT
        step = 0 if not stride or stride & 4 else 2 if stride & 8 else 1
        if facing > DOWN:
            tile = 4 + step
        elif step:  # the other foot is the same picture in a mirror
            tile, flip = tile + 1, step == 2
        self._figure.place(x - 8, y - 13, tile, flip)
        tile = 2 if farmer.action == "harvest" else 1 if farm.land.is_wet(farmer.cell) else 0
        self._outline.place(x & ~15, y & ~15, _OUTLINE + tile)
        if farmer.jobs != self._jobs:
            self._start_job()
        if at_once or turn == 1:
            if self._job_start >= 0:
                self._draw_job(farmer.ticks - self._job_start)
            if farmer.ticks >> 2 != self._beat:
                self._beat = farmer.ticks >> 2
                self._draw_scenery(self._beat)

    def _start_job(self) -> None:
        farmer = self._farmer
        columns = self._farm.land.columns
        # When frames were dropped there may be an earlier job, a cell away at most.
        reach = self._farm.items.reach[farmer.job_item] if farmer.jobs == self._jobs + 1 else 2
        self._jobs, self._job_start = farmer.jobs, farmer.ticks
        x, y = farmer.job_cell % columns, farmer.job_cell // columns
        for row in range(y - reach, y + reach + 1):
            for column in range(x - reach, x + reach + 1):
                self._world.touch(column, row)

    def _draw_job(self, age: int) -> None:
        """Show the tool at work beside the farmer, or the harvest over his head."""
        farmer, farm = self._farmer, self._farm
        if age >= _JOB_TICKS or self._scene.is_covered():
            self._job_start = -1
            self._burst.hide()
            self._held.hide()
            return
        job, columns = farmer.job, farm.land.columns
        tile = _SPARKLE if job == "harvest" else _SPLASH if job == "water" else _DUST
        x, y = farmer.job_cell % columns * 16, farmer.job_cell // columns * 16
        self._burst.place(x, y, tile if age < 8 else _FADING)
        icon, left = farm.items.icon[farmer.job_item], farm.facing == LEFT
        if farmer.stride:  # a scrolling camera has few frames to spare
            self._held.hide()
        elif job == "harvest":
            self._held.place(farm.x - 8, farm.y - 20 - age // 2, icon)
        else:
            # The can's spout points left, and the hoe's blade right.
            x, y = farm.x + (-17 if left else 1), farm.y - (8 if age > 2 else 14)
            self._held.place(x, y, icon, left != (job == "water"))

    def _draw_scenery(self, beat: int) -> None:
        """Move what needs no more than one frame in four."""
        farm, world = self._farm, self._world
        columns = farm.land.columns
        x, y = farm.land.merchant % columns * 16, farm.land.merchant // columns * 16
        self._merchant.place(x, y - 2, _MERCHANT + (beat & 14 == 2))
        x, y = farm.land.mooring % columns * 16, farm.land.mooring // columns * 16
        self._boat.place(x, y - 16 + (beat >> 3 & 1))
        if farm.raining:
            for drop in range(3):
                # Each falls for a beat and splashes for a beat, at scattered places.
                fall = beat + drop >> 1 & 255
                x = world.x + drop * 52 + fall * 29 % 48
                y = world.y + (fall * 47 + drop * 31) % 80
                self._drops[drop].place(x, y, beat + drop & 1)

"""Draws the island: the ground, and all that moves on it."""

from displayio import Group
from micropython import const

from lantern.core.pad import DOWN, LEFT, UP
from lantern.gfx.sprites import Sheet
from lantern.gfx.world import World

from ..model.farm import BURIED, FIND, PLANTED, WET, WITHERED
from ..scenes.island import Island
from ..view import ART, GROUND, ICONS
from .ground import painter
from .hud import BORDER, MARKS, HintLine, Hud
from .scenery import Scenery

# The tiles of marks.bmp. In actors.bmp the farmer has two going up, two down and three sideways.
_OUTLINE = const(0)  # plain, watered, ripe
_SPARKLE = const(3)
_SPLASH = const(4)
_HEARTS = const(5)

_JOB_TICKS = const(12)


class IslandView:
    def __init__(self, screen: Group, scene: Island) -> None:
        farm = scene.game.farm
        self._scene, self._farmer, self._farm = scene, scene.farmer, farm
        land = farm.land
        world = World(screen, GROUND, land.columns, land.rows, painter(farm), 8, 80, BORDER)
        self._world = world
        actors = Sheet(ART + "actors.bmp", 16)
        actors.palette = ICONS.palette
        self._outline = world.sprite(MARKS)
        self._scenery = Scenery(world, farm, actors)
        self._figure, self._burst = world.sprite(actors), world.sprite(MARKS)
        self._held = world.sprite(ICONS)
        self._hint = HintLine(screen, 2, 92)
        self._hud = Hud(screen, farm, scene.farmer.hotbar)
        self._job_start = self._beat = self._cell = self._built = -1
        self._jobs, self._covered = scene.farmer.jobs, True

    def draw(self) -> None:
        farmer, farm = self._farmer, self._farm
        covered = self._scene.game.scene is not self._scene
        if covered != self._covered or self._built < 0:
            self._covered = covered
            self._hint.say(b"")
            self._stamp = -1
            if sum(farm.built) != self._built:
                self._built = sum(farm.built)
                self._world.repaint()
                self._scenery.find_sheds()
        # A scrolling camera has no time for all changes in one frame, so on the move they take
        # turns through a step: its first frame is for the new cell, and its second for the hint.
        pace = farmer.pace
        at_once = covered or not self._world.scrolling or not farmer.walking
        if not covered and (at_once or pace == 4):
            self._hint.say(farmer.gaze.hint, farmer.gaze.subject, farmer.gaze.figure)
        # This changes whenever anything that the HUD shows does.
        stamp = (farmer.jobs & 255) << 18 | farmer.hotbar.seed << 10 | farm.water
        if covered or (stamp != self._stamp and (at_once or pace == 1)):
            self._stamp = stamp
            self._hud.draw()
        x, y = farm.x, farm.y
        self._world.follow(x, y)
        facing = farm.facing
        tile, flip = 0 if facing == UP else 2, facing == LEFT
        step = 0 if pace < 3 else 1 + (farmer.cell + farmer.cell // farm.land.columns & 1)
        if facing > DOWN:
            tile = 4 + step
        elif step:  # the other foot is the same picture in a mirror
            tile, flip = tile + 1, step == 2
        self._figure.place(x - 8, y - 11, tile, flip)
        if farmer.cell != self._cell or farmer.jobs != self._jobs or covered:
            self._mark_cell()
        if at_once or pace in (0, 3):
            if self._job_start >= 0:
                self._draw_job(farmer.ticks - self._job_start)
            if farmer.ticks >> 2 != self._beat:
                self._beat = farmer.ticks >> 2
                self._scenery.draw(self._beat)

    def _mark_cell(self) -> None:
        farmer, land = self._farmer, self._farm.land
        self._cell = cell = farmer.cell
        tile = land.cells[cell]
        if BURIED < tile < PLANTED and not FIND <= tile <= WITHERED:  # nothing to work on
            self._outline.hide()
        else:
            is_wet = tile > PLANTED and land.looks[cell] & 3 == WET
            tile = _OUTLINE + (2 if farmer.gaze.action == "harvest" else is_wet)
            self._outline.place(cell % land.columns * 16, cell // land.columns * 16, tile)
        if farmer.jobs == self._jobs:
            return
        # When frames were dropped there may be an earlier job, a cell away at most.
        reach = self._farm.items.reach[farmer.job_item] if farmer.jobs == self._jobs + 1 else 2
        self._jobs, self._job_start = farmer.jobs, farmer.ticks
        x, y = farmer.job_cell % land.columns, farmer.job_cell // land.columns
        for row in range(y - reach, y + reach + 1):
            for column in range(x - reach, x + reach + 1):
                self._world.touch(column, row)

    def _draw_job(self, age: int) -> None:
        """Show the tool at work beside the farmer, or the harvest over his head."""
        farmer, farm = self._farmer, self._farm
        if age >= _JOB_TICKS or self._covered:
            self._job_start = -1
            self._burst.hide()
            self._held.hide()
            return
        job, columns = farmer.job, farm.land.columns
        x, y = farmer.job_cell % columns * 16, farmer.job_cell // columns * 16
        tile = _SPLASH if job == "water" else _SPARKLE
        if job in ("hens", "cow"):
            tile, y = _HEARTS, y - 12 - age
        self._burst.place(x, y, tile)
        icon, left = farm.items.icon[farmer.job_item], farm.facing == LEFT
        if farmer.walking or not 0 < farmer.job_item < farm.items.first_good:
            self._held.hide()  # a scrolling camera has few frames to spare
        elif job == "harvest":
            self._held.place(farm.x - 8, farm.y - 20 - age // 2, icon)
        else:
            # The can's spout points left, and the hoe's blade right.
            x, y = farm.x + (-17 if left else 1), farm.y - (6 if age > 2 else 12)
            self._held.place(x, y, icon, left != (job == "water"))

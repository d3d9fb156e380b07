"""Draws the island and all that is on it."""

from displayio import Group

from lantern.gfx.world import World

from ..model.items import FLIGHT
from ..model.land import COLUMNS, ROWS
from ..model.run import LITTER, TURN
from ..scenes.island import Island
from ..view import ART, BORDER, GROUND, ICONS, MARKS
from .figures import Figures
from .ground import light_of, painter
from .hints import Hints
from .hotbar import Row
from .hud import Hud
from .sign import Sign


class IslandView:
    def __init__(self, screen: Group, scene: Island) -> None:
        self._scene, self._run = scene, scene.run
        run = scene.run
        GROUND.replace(ART + "ground%s.bmp" % (run.island or ""))  # in daylight
        pieces = painter(run.land.cells)
        self._world = world = World(screen, GROUND, COLUMNS, ROWS, pieces, border=BORDER)
        self._things = [world.sprite(ICONS) for _ in range(2)]
        self._figures = Figures(world, run)
        self._sign = Sign(scene, world.sprite(MARKS))
        self._hud = Hud(screen, run)
        self._hotbar = Row(screen, run, 0, 104)
        self._hints = Hints(screen, scene)
        # What has been drawn so far.
        self._changes = run.land.changes
        self._light = 0xFFFFFF

    def draw(self) -> None:
        run = self._run
        self._draw_ground()
        alarm = self._figures.draw(self._sign.sprite)
        self._draw_things()
        # A scrolling camera has no time to spare, least of all in the frame of a new step.
        at_leisure = not (self._world.scrolling and run.hero.moving)
        if at_leisure or run.clock % TURN == 7:
            self._hotbar.draw(run.bag.selected)
        if at_leisure or run.clock % TURN == 9:
            self._hints.draw()
        if at_leisure or run.clock % TURN == 8:
            self._hud.draw()
            light = light_of(run)
            if light != self._light:
                self._light = light
                self._world.tint(GROUND, light)
        if not alarm:
            self._sign.draw()

    def _draw_ground(self) -> None:
        run, land = self._run, self._run.land
        world = self._world
        if land.changes - self._changes > len(land.changed):
            world.repaint()
            self._changes = land.changes
        world.follow(run.hero.x, run.hero.y - 4)
        while self._changes < land.changes:
            cell = land.changed[self._changes % len(land.changed)]
            world.touch(cell % COLUMNS, cell // COLUMNS)
            self._changes += 1

    def _draw_things(self) -> None:
        """Show the items on the ground. In a crowd they take turns."""
        run, things = self._run, self._things
        icons, lying = run.items.icon, run.litter.items
        spare, middle = len(things), run.hero.y
        first = run.thrown if run.flight else run.clock >> 4
        for turn in range(first, first + LITTER):
            slot = turn % LITTER
            if lying[slot] and spare and -100 < run.litter_y[slot] - middle < 100:
                x, y = run.litter_x[slot] - 6, run.litter_y[slot] - 6
                if self._world.sees(x, y):
                    spare -= 1
                    arc = run.flight * (FLIGHT - run.flight) // 6 if turn == first else 0
                    icon = icons[lying[slot]]
                    things[spare].place(x, y - arc, icon)
        for unused in range(spare):
            things[unused].hide()

"""Draws the island and all that is on it."""

from displayio import Group
from micropython import const

from lantern.gfx.sprites import Sheet
from lantern.gfx.world import World

from ..model.creatures import NO_NEED
from ..model.items import FLIGHT
from ..model.land import COLUMNS, DX, DY, ROWS, SOUTH, WEST
from ..model.run import LITTER, OUTLASTED
from ..scenes.island import Island
from ..view import ACTORS, ART, BORDER, GROUND, ICONS, LYING, STANDING, art_of
from . import hud
from .ground import painter
from .status import Status

_SHELTER = const(2)  # in actors.bmp, after the fire's two tiles
_LIGHTS = (0xFFFFFF, 0xFFD0D0, 0x8490E8)  # day, twilight and night
_FLASHES = ("eat", "drink", "craft", "bitten", "hit", "clonk")


class IslandView:
    def __init__(self, screen: Group, scene: Island) -> None:
        self._scene, self._run = scene, scene.run
        run = scene.run
        GROUND.replace(ART + "ground.bmp")  # in daylight
        person = Sheet(art_of(run.kinds.name[run.hero.kind]), 16)
        ACTORS.palette = person.palette = ICONS.palette
        pieces = painter(run.land.cells)
        self._world = world = World(screen, GROUND, COLUMNS, ROWS, pieces, border=BORDER)
        self._actors = [world.sprite(ACTORS) for _ in range(5)]  # dealt out to those in view
        self._hero, self._sign = world.sprite(person), world.sprite(hud.MARKS)
        self._things = [world.sprite(ICONS) for _ in range(3)]
        self._status = Status(screen, scene)
        # What has been drawn so far, and the ticks at which the last flash and prize began.
        self._changes = run.land.changes
        self._flashed = self._gained = -99
        self._light = self._spare = 0
        self._flash = ""

    def draw(self) -> None:
        run = self._run
        self._draw_ground()
        self._draw_creatures()
        self._draw_things()
        self._draw_sign()
        # A scrolling camera has no time to spare, least of all in the frame of a new step.
        if not (self._world.scrolling and run.hero.moving) or run.clock & 3 == 2:
            self._status.draw()
            if self._status.light != self._light:
                self._light = self._status.light
                self._world.tint(GROUND, _LIGHTS[self._light])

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
        self._spare = len(self._actors)
        if run.clock < run.fire_until:
            self._deal(run.fire % COLUMNS * 16, run.fire // COLUMNS * 16, run.clock >> 3 & 1)
        if run.shelter:
            self._deal(run.shelter % COLUMNS * 16, run.shelter // COLUMNS * 16, _SHELTER)

    def _deal(self, x: int, y: int, tile: int, flip: bool = False) -> None:
        if self._spare and self._world.sees(x, y):
            self._spare -= 1
            self._actors[self._spare].place(x, y, tile, flip)

    def _draw_creatures(self) -> None:
        run, hero = self._run, self._run.hero
        for index in range(len(run.animals) - 1, -1, -1):
            animal = run.animals[index]
            if animal.health and -180 < animal.x - hero.x < 180 and -100 < animal.y - hero.y < 100:
                behind = animal.lag(index, run.clock)
                x, y = animal.x - DX[animal.facing] * behind, animal.y - DY[animal.facing] * behind
                tile = run.kinds.icon[animal.kind] + (2 if animal.rest else behind >> 3 & 1)
                self._deal(x - 8, y - 10, tile, animal.facing == WEST)
        for index in range(self._spare):
            self._actors[index].hide()
        stride, won = run.clock >> 2 & hero.moving, run.ending == OUTLASTED
        tile = hero.facing if hero.facing < WEST else WEST + stride
        if hero.rest or not (won or run.ending == NO_NEED):
            tile = LYING
        elif won or (hero.facing == SOUTH and not hero.moving):
            tile = STANDING
        y = hero.y - 12 - (self._scene.curtain & 4 if won else 0)
        self._hero.place(hero.x - 8, y, tile, stride > 0 if tile < WEST else hero.facing == WEST)

    def _draw_things(self) -> None:
        """Show the item just gained, and those on the ground. In a crowd they take turns."""
        run, things = self._run, self._things
        icons = run.items.icon
        spare = len(things)
        if "pick" in run.game.events:
            self._gained = run.clock
        if run.clock - self._gained < 14:
            spare -= 1
            y = run.hero.y - 22 - (run.clock - self._gained) // 2
            things[spare].place(run.hero.x - 8, y, icons[run.gained])
        first = run.thrown if run.flight else run.clock >> 4
        for turn in range(first, first + LITTER):
            slot = turn % LITTER
            if spare and run.litter.items[slot]:
                x, y = run.litter_x[slot] - 8, run.litter_y[slot] - 6
                if self._world.sees(x, y):
                    spare -= 1
                    arc = run.flight * (FLIGHT - run.flight) // 6 if turn == first else 0
                    things[spare].place(x, y - arc, icons[run.litter.items[slot]])
        for unused in range(spare):
            things[unused].hide()

    def _draw_sign(self) -> None:
        """Show a flash, a snore or the fishing float."""
        run, events = self._run, self._run.game.events
        hero, clock = run.hero, run.clock
        for flash in _FLASHES if events[0] else ():
            if flash in events:
                self._flashed, self._flash = clock, flash
        x, y = hero.x - 4, hero.y - 20
        if clock - self._flashed < 8 and not self._scene.is_covered():
            if self._flash in ("hit", "clonk"):
                x, y = run.litter_x[run.thrown] - 4, run.litter_y[run.thrown] - 14
            tile = hud.BANG if self._flash in ("bitten", "hit") else hud.SPARKLE
            self._sign.place(x, y + 8 - clock + self._flashed, tile)
        elif hero.rest:
            self._sign.place(x, y + 4 + (clock >> 7 & 1), hud.SNORE)
        elif 0 < run.cast <= clock:
            self._sign.place(x, y, hud.ALERT)
        elif run.cast:
            y += 16 + DY[hero.facing] * 20 + (clock >> 4 & 1)
            self._sign.place(x + DX[hero.facing] * 20, y, hud.FLOAT)
        else:
            self._sign.hide()

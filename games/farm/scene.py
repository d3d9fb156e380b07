"""Draws the island: the ground, and all that stands or moves on it."""

from __future__ import annotations

from displayio import Group
from micropython import const

from lantern.core.pad import DOWN, LEFT, UP
from lantern.gfx import stage
from lantern.gfx.sprites import Sheet
from lantern.gfx.world import World

from .ground import Ground
from .things import PLANTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Game

# The first tile of each thing in actors.bmp. The farmer has three for up, down and sideways.
_MERCHANT = const(9)
_OUTLINE = const(11)  # plain, watered, ripe
_DUST = const(14)
_SPLASH = const(16)
_SPARKLE = const(18)
_RAIN = const(20)

_JOB_TICKS = const(12)


class Scene:
    def __init__(self, game: Game, actors: Sheet) -> None:
        from .hud import Hud  # late, to share the compiling out between two changes of screen

        self._game = game
        farm = game.farm
        self._ground = Sheet(game.folder + "ground.bmp", 8, opaque=True)
        icons = Sheet(game.folder + "items.bmp", 16, 12)
        boat = Sheet(game.folder + "boat.bmp")
        icons.palette = boat.palette = actors.palette  # each would take 272 bytes
        self._screen = Group()
        land, pieces = farm.map, Ground(farm).pieces
        self._world = world = World(
            self._screen, self._ground, land.columns, land.rows, pieces, 8, 88, 0x2A1E2E
        )
        self._outline = world.sprite(actors)
        self._boat = world.sprite(boat)
        self._merchant = world.sprite(actors)
        self._farmer = world.sprite(actors)
        self._burst = world.sprite(actors)
        self._held = world.sprite(icons)
        self._drops = [world.sprite(actors) for _ in range(3)]
        self.hud = Hud(self._screen, farm, icons)
        self._jobs = 0
        self._job_start = self._beat = -1

    def show(self) -> None:
        """Put the island on the screen, as it is after a night or a voyage."""
        stage.show(self._screen)
        farm, world = self._game.farm, self._world
        world.tint(self._ground, 0xB8C4E0 if farm.raining else 0xFFFFFF)
        world.repaint()
        world.follow(farm.x, farm.y - 4)
        for drop in self._drops:
            drop.hide()
        self._beat = -1
        self.hud.draw(True)

    def is_farmer_low(self) -> bool:
        """Would a box at the bottom of the screen hide him?"""
        return self._game.farm.y - self._world.y > 66

    def draw(self) -> None:
        game = self._game
        farmer, farm = game.farmer, game.farm
        self.hud.draw(False)
        if game.panel is None:
            self.hud.say(farmer.hint, farmer.subject, farmer.nights)
        elif game.panel is game.dialogue:
            self.hud.say(b"")
        x, y = farm.x, farm.y
        self._world.follow(x, y - 4)
        facing, stride = farm.facing, farmer.stride
        tile = 0 if facing == UP else 3 if facing == DOWN else 6
        if stride and not stride & 4:
            tile += 2 if stride & 8 else 1
        self._farmer.place(x - 8, y - 13, tile, facing == LEFT)
        code = farm.map.cells[farmer.cell]
        tile = 2 if farmer.action == "harvest" else code & 1 if code >= PLANTED else 0
        self._outline.place(x & ~15, y & ~15, _OUTLINE + tile)
        if farmer.jobs != self._jobs:
            self._start_job()
        if self._job_start >= 0:
            self._draw_job(farmer.ticks - self._job_start)
        if farmer.ticks >> 2 != self._beat:
            self._beat = farmer.ticks >> 2
            self._draw_scenery(self._beat)

    def _start_job(self) -> None:
        farmer = self._game.farmer
        columns = farmer.farm.map.columns
        # When frames were dropped there may be an earlier job, a cell away at most.
        reach = farmer.job_item.reach if farmer.jobs == self._jobs + 1 else 2
        self._jobs, self._job_start = farmer.jobs, farmer.ticks
        x, y = farmer.job_cell % columns, farmer.job_cell // columns
        for row in range(y - reach, y + reach + 1):
            for column in range(x - reach, x + reach + 1):
                self._world.touch(column, row)

    def _draw_job(self, age: int) -> None:
        """Show the tool at work beside the farmer, or the harvest over his head."""
        farmer, farm = self._game.farmer, self._game.farm
        if age >= _JOB_TICKS or self._game.panel is not None:
            self._job_start = -1
            self._burst.hide()
            self._held.hide()
            return
        job, columns = farmer.job, farm.map.columns
        tile = _SPARKLE if job == "harvest" else _SPLASH if job == "water" else _DUST
        x, y = farmer.job_cell % columns * 16, farmer.job_cell // columns * 16
        self._burst.place(x, y, tile + 2 * age // _JOB_TICKS)
        icon, left = farmer.job_item.icon, farm.facing == LEFT
        if job == "harvest":
            self._held.place(farm.x - 8, farm.y - 20 - age // 2, icon)
        else:
            # The can's spout points left, and the hoe's blade right.
            x, y = farm.x + (-17 if left else 1), farm.y - (8 if age > 2 else 14)
            self._held.place(x, y, icon, left != (job == "water"))

    def _draw_scenery(self, beat: int) -> None:
        """Move what needs no more than one frame in four."""
        farm, world = self._game.farm, self._world
        columns = farm.map.columns
        x, y = farm.merchant % columns * 16, farm.merchant // columns * 16
        self._merchant.place(x, y - 2, _MERCHANT + (beat & 14 == 2))
        x, y = farm.mooring % columns * 16, farm.mooring // columns * 16
        self._boat.place(x, y - 16 + (beat >> 3 & 1))
        if farm.raining:
            for drop in range(3):
                # Each falls for a beat and splashes for a beat, at scattered places.
                fall = beat + drop >> 1 & 255
                x = world.x + drop * 50 + fall * 29 % 44
                y = world.y + (fall * 47 + drop * 31) % 72
                self._drops[drop].place(x, y, _RAIN + (beat + drop & 1))

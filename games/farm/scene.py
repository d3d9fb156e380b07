"""Draws the island: the ground, and all that stands or moves on it."""

from __future__ import annotations

from micropython import const

from lantern.core.pad import DOWN, LEFT, UP
from lantern.gfx import stage

from .farm import PLANTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lantern.gfx.sprites import Sheet
    from lantern.gfx.world import Sprite, World

    from .hud import Hud
    from .rules import Game

# The tiles of actors.bmp. The farmer comes first: two going up, two down and three sideways.
_MERCHANT = const(7)
_OUTLINE = const(9)  # plain, watered, ripe
_DUST = const(12)
_SPLASH = const(13)
_SPARKLE = const(14)
_FADING = const(15)

_JOB_TICKS = const(12)


class Scene:
    """build.py makes it, and gives it these parts."""

    game: Game
    screen: Group
    world: World
    ground: Sheet
    hud: Hud
    outline: Sprite
    boat: Sprite
    merchant: Sprite
    farmer: Sprite
    burst: Sprite
    held: Sprite
    drops: list[Sprite]

    def show(self) -> None:
        """Put the island on the screen, as it is after a night or a voyage."""
        stage.show(self.screen)
        farm, world = self.game.farm, self.world
        world.tint(self.ground, 0xC8C8E8 if farm.raining else 0xFFFFFF)
        world.repaint()
        world.follow(farm.x, farm.y - 4)
        for drop in self.drops:
            drop.hide()
        self._jobs = self.game.farmer.jobs
        self._job_start = self._beat = self._cell = -1
        self.hud.draw(True, False)

    def draw(self) -> None:
        game = self.game
        farmer, farm = game.farmer, game.farm
        # A scrolling camera has no time for all changes in one frame, so on the move they take
        # turns: 0 for a new step or cell, 1 for the other sprites, 2 the hint and 3 the figures.
        settled = farmer.cell == self._cell and farmer.jobs == self._jobs
        self._cell = farmer.cell
        at_once = not (farmer.stride and self.world.scrolling) or game.panel is not None
        turn = farmer.stride & 3 if settled else 0
        if at_once or turn == 3:
            self.hud.draw(False, game.panel is farm.bag)
        if game.panel is None and (at_once or turn == 2):
            self.hud.say(farmer.hint, farmer.subject, farmer.nights)
        x, y = farm.x, farm.y
        self.world.follow(x, y - 4)
        facing, stride = farm.facing, farmer.stride
        tile, flip = 0 if facing == UP else 2, facing == LEFT
        step = 0 if not stride or stride & 4 else 2 if stride & 8 else 1
        if facing > DOWN:
            tile = 4 + step
        elif step:  # the other foot is the same picture in a mirror
            tile, flip = tile + 1, step == 2
        self.farmer.place(x - 8, y - 13, tile, flip)
        code = farm.map.cells[farmer.cell]
        tile = 2 if farmer.action == "harvest" else code & 1 if code >= PLANTED else 0
        self.outline.place(x & ~15, y & ~15, _OUTLINE + tile)
        if farmer.jobs != self._jobs:
            self._start_job()
        if at_once or turn == 1:
            if self._job_start >= 0:
                self._draw_job(farmer.ticks - self._job_start)
            if farmer.ticks >> 2 != self._beat:
                self._beat = farmer.ticks >> 2
                self._draw_scenery(self._beat)

    def _start_job(self) -> None:
        farmer = self.game.farmer
        columns = farmer.farm.map.columns
        # When frames were dropped there may be an earlier job, a cell away at most.
        reach = farmer.job_item.reach if farmer.jobs == self._jobs + 1 else 2
        self._jobs, self._job_start = farmer.jobs, farmer.ticks
        x, y = farmer.job_cell % columns, farmer.job_cell // columns
        for row in range(y - reach, y + reach + 1):
            for column in range(x - reach, x + reach + 1):
                self.world.touch(column, row)

    def _draw_job(self, age: int) -> None:
        """Show the tool at work beside the farmer, or the harvest over his head."""
        farmer, farm = self.game.farmer, self.game.farm
        if age >= _JOB_TICKS or self.game.panel is not None:
            self._job_start = -1
            self.burst.hide()
            self.held.hide()
            return
        job, columns = farmer.job, farm.map.columns
        tile = _SPARKLE if job == "harvest" else _SPLASH if job == "water" else _DUST
        x, y = farmer.job_cell % columns * 16, farmer.job_cell // columns * 16
        self.burst.place(x, y, tile if age < 8 else _FADING)
        icon, left = farm.icons[farmer.job_item.number], farm.facing == LEFT
        if farmer.stride:  # a scrolling camera has few frames to spare
            self.held.hide()
        elif job == "harvest":
            self.held.place(farm.x - 8, farm.y - 20 - age // 2, icon)
        else:
            # The can's spout points left, and the hoe's blade right.
            x, y = farm.x + (-17 if left else 1), farm.y - (8 if age > 2 else 14)
            self.held.place(x, y, icon, left != (job == "water"))

    def _draw_scenery(self, beat: int) -> None:
        """Move what needs no more than one frame in four."""
        farm, world = self.game.farm, self.world
        columns = farm.map.columns
        x, y = farm.merchant % columns * 16, farm.merchant // columns * 16
        self.merchant.place(x, y - 2, _MERCHANT + (beat & 14 == 2))
        x, y = farm.mooring % columns * 16, farm.mooring // columns * 16
        self.boat.place(x, y - 16 + (beat >> 3 & 1))
        if farm.raining:
            for drop in range(3):
                # Each falls for a beat and splashes for a beat, at scattered places.
                fall = beat + drop >> 1 & 255
                x = world.x + drop * 52 + fall * 29 % 48
                y = world.y + (fall * 47 + drop * 31) % 80
                self.drops[drop].place(x, y, beat + drop & 1)

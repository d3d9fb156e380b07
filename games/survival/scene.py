"""Draws the island and all on it, with the HUD above and the hint and hotbar below."""

from __future__ import annotations

from micropython import const

from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox
from lantern.gfx.sprites import set_tile

from .hud import CELL, HINTS, Bars, spell
from .signs import draw_signs, draw_things
from .state import COLUMNS, DAY, DX, DY, HOUR
from .view import COLORS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group, TileGrid

    from lantern.gfx.hotbar import Slots
    from lantern.gfx.sprites import Sheet
    from lantern.gfx.text import Text
    from lantern.gfx.world import Sprite, World

    from .play import Act

_SHELTER = const(2)  # in actors.bmp, after the fire's two tiles


class Scene:
    """scenery.py fills in all of this."""

    play: Act
    world: World
    ground: Sheet
    hero: Sprite
    sign: Sprite  # a flash, a snore or the fishing float
    things: list[Sprite]  # dealt out among the items in view
    actors: list[Sprite]  # dealt out among the camp and the animals in view
    spare: int
    bars: Bars
    sky: TileGrid
    figures: Text
    hint: Text
    hotbar: Slots
    box: DialogueBox | None
    popup: Group
    # What has been drawn so far, and the ticks at which the last flash and prize began.
    changes: int
    hinted: int
    hour: int
    light: int
    flash: int  # the event's place in signs.py
    flashed: int
    gained: int

    def draw(self) -> None:
        play = self.play
        if (self.box and self.box.dialogue) is not play.talk:
            if self.box:
                stage.close_popup(self.popup)
            self.box = None
            if play.talk:
                self.popup = stage.open_popup()
                self.box = DialogueBox(self.popup, play.talk, -1, COLORS, b"The host")
        if self.box:
            self.box.draw()
        self._draw_ground()
        self._draw_creatures()
        draw_things(self)
        draw_signs(self)
        # A scrolling camera has no time to spare, least of all in the frame of a new step.
        if not (self.world.scrolling and play.run.hero.moving) or play.run.clock & 3 == 2:
            self._draw_hud()

    def _draw_ground(self) -> None:
        play, world = self.play, self.world
        run = play.run
        if play.changes - self.changes > 8:
            world.repaint()
            self.changes = play.changes
        world.follow(run.hero.x, run.hero.y - 4)
        while self.changes < play.changes:
            cell = play.changed[self.changes & 7]
            world.touch(cell % COLUMNS, cell // COLUMNS)
            self.changes += 1
        self.spare = len(self.actors)
        if run.clock < run.fire_until:
            self._deal(run.fire % COLUMNS * 16, run.fire // COLUMNS * 16, run.clock >> 3 & 1)
        if run.shelter:
            self._deal(run.shelter % COLUMNS * 16, run.shelter // COLUMNS * 16, _SHELTER)

    def _deal(self, x: int, y: int, tile: int, flip: bool = False) -> None:
        if self.spare and self.world.sees(x, y):
            self.spare -= 1
            self.actors[self.spare].place(x, y, tile, flip)

    def _draw_creatures(self) -> None:
        play = self.play
        run, hero = play.run, play.run.hero
        for index in range(len(run.animals) - 1, -1, -1):
            animal = run.animals[index]
            if animal.health and -180 < animal.x - hero.x < 180 and -100 < animal.y - hero.y < 100:
                behind = animal.lag(index, run.clock)
                x, y = animal.x - DX[animal.facing] * behind, animal.y - DY[animal.facing] * behind
                tile = play.game.kinds.icon[animal.kind] + (2 if animal.rest else behind >> 3 & 1)
                self._deal(x - 8, y - 10, tile, animal.facing == 2)
        for index in range(self.spare):
            self.actors[index].hide()
        # The tiles: walking up, walking down, two sideways, standing and lying.
        stride = run.clock >> 2 & hero.moving
        tile = hero.facing if hero.facing < 2 else 2 + stride
        if hero.rest or 0 <= play.ending < 3:
            tile = 5
        elif play.ending == 3 or (hero.facing == 1 and not hero.moving):
            tile = 4
        hop = play.curtain & 4 if play.ending == 3 else 0
        self.hero.place(
            hero.x - 8, hero.y - 12 - hop, tile, stride > 0 if tile < 2 else hero.facing == 2
        )

    def _draw_hud(self) -> None:
        play = self.play
        run = play.run
        self.bars.draw(run.hero, run.clock & 8)
        self.hotbar.draw()
        if run.clock // HOUR != self.hour:
            self.hour = run.clock // HOUR
            self.figures.number(run.clock // DAY + 1, 4, 0, 0, True)
            self.figures.number(run.rivals, 8, 0, 1, True)
            hour = self.hour % 24  # from six in the morning
            light = 0 if hour < 13 else 2 if 15 <= hour < 23 else 1
            set_tile(self.sky, 4 + light // 2)
            if light != self.light:
                self.light = light
                self.world.tint(self.ground, (0xFFFFFF, 0xFFD0D0, 0x8490E8)[light])
        hint = play.hint()
        if hint != self.hinted:
            self.hinted = hint
            column = spell(self.hint, HINTS, hint & 31, 1, 0, False)
            if CELL[0] == 32:
                column = spell(self.hint, play.game.items.names, hint >> 5, column, 0, True)
            self.hint.blank(column)

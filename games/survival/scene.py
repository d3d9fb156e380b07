"""Draws the island and all on it, with the HUD above and the hint and hotbar below."""

from __future__ import annotations

from micropython import const

from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox
from lantern.gfx.sprites import set_tile

from .state import COLUMNS, DAY, DX, DY, HOUR
from .view import COLORS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from lantern.gfx.hotbar import Slots
    from lantern.gfx.sprites import Sheet
    from lantern.gfx.text import Text
    from lantern.gfx.world import Sprite, World

    from .hud import Bars, Hint
    from .play import Act

_FIRE = const(0)  # tiles of props.bmp
_SHELTER = const(2)
_SPARKLE = const(3)
_SNORE = const(4)
_ALERT = const(5)
_BANG = const(6)
_FLOAT = const(7)


class Scene:
    """scenery.py fills in all of this."""

    play: Act
    world: World
    ground: Sheet
    hero: Sprite
    shelter: Sprite
    fire: Sprite
    sign: Sprite  # a flash, a snore or the fishing float
    prize: Sprite  # what has just been gained
    litter: list[Sprite]
    animals: list[Sprite]  # dealt out among those in view
    bars: Bars
    sky: TileGrid
    figures: Text
    hint: Hint
    hotbar: Slots
    box: DialogueBox | None
    # What has been drawn so far, and the ticks at which the last flash and prize began.
    changes: int
    hour: int
    light: int
    flash: int  # the event's place in `_draw_signs`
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
        self._draw_signs()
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
        if run.shelter:
            self.shelter.place(run.shelter % COLUMNS * 16, run.shelter // COLUMNS * 16, _SHELTER)
        if run.clock < run.fire_until:
            tile = _FIRE + (run.clock >> 3 & 1)
            self.fire.place(run.fire % COLUMNS * 16, run.fire // COLUMNS * 16, tile)
        else:
            self.fire.hide()
        slot = 0
        for item in run.litter.items:
            if item:
                x, y = (run.spots[slot] & 1023) - 8, (run.spots[slot] >> 10) - 6
                arc = run.flight * (14 - run.flight) // 6 if slot == run.aim >> 2 else 0
                self.litter[slot].place(x, y - arc, play.game.items.icon[item])
            else:
                self.litter[slot].hide()
            slot += 1

    def _draw_creatures(self) -> None:
        play = self.play
        run, hero = play.run, play.run.hero
        spare = len(self.animals)
        for index in range(len(run.animals) - 1, -1, -1):
            animal = run.animals[index]
            if spare and animal.health and self.world.sees(animal.x - 24, animal.y - 26, 48):
                spare -= 1
                behind = animal.lag(index, run.clock)
                x, y = animal.x - DX[animal.facing] * behind, animal.y - DY[animal.facing] * behind
                tile = play.game.kinds.icon[animal.kind] + (2 if animal.rest else behind >> 3 & 1)
                self.animals[spare].place(x - 8, y - 10, tile, animal.facing == 2)
        for index in range(spare):
            self.animals[index].hide()
        tile = min(hero.facing, 2) * 2 + (run.clock >> 2 & hero.moving)
        if hero.rest or 0 <= play.ending < 3:
            tile = 7
        elif play.ending == 3 or (hero.facing == 1 and not hero.moving):
            tile = 6
        hop = play.curtain & 4 if play.ending == 3 else 0
        self.hero.place(hero.x - 8, hero.y - 12 - hop, tile, hero.facing == 2)

    def _draw_signs(self) -> None:
        game, run = self.play.game, self.play.run
        hero, clock = run.hero, run.clock
        if game.events[0]:
            if "pick" in game.events:
                self.gained = clock
            for flash in range(6):
                if ("eat", "drink", "craft", "bitten", "hit", "clonk")[flash] in game.events:
                    self.flashed, self.flash = clock, flash
        x, y = hero.x - 8, hero.y - 26
        if clock - self.gained < 14:
            tile = game.items.icon[self.play.goods.gained]
            self.prize.place(x, y + 4 - (clock - self.gained) // 2, tile)
        else:
            self.prize.hide()
        if clock - self.flashed < 8 and not self.box:
            if self.flash > 3:
                x, y = (run.spots[run.aim >> 2] & 1023) - 8, (run.spots[run.aim >> 2] >> 10) - 18
            self.sign.place(x, y + 10, _BANG if 2 < self.flash < 5 else _SPARKLE, clock & 2 > 0)
        elif hero.rest:
            self.sign.place(x + 4, y + 4 + (clock >> 7 & 1), _SNORE)
        elif 0 < run.cast <= clock:
            self.sign.place(x, y, _ALERT)
        elif run.cast:
            y += 18 + DY[hero.facing] * 20 + (clock >> 4 & 1)
            self.sign.place(x + DX[hero.facing] * 20, y, _FLOAT)
        else:
            self.sign.hide()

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
                self.world.tint(self.ground, (0xFFFFFF, 0xFFC0A0, 0x6870C0)[light])
        self.hint.draw(play.hint())

"""Draws a round: the basket, what falls, and the line of figures above them."""

from displayio import Group
from micropython import const

from lantern.gfx.sprites import set_tile, set_visible
from lantern.gfx.text import CENTER, Text, style

from ..model.sky import BASKET_TOP, FOOD, GOAL, READY, SLOTS
from ..rules import ENDLESS
from ..scenes.play import Play
from ..view import BASKET, BURSTS, COLORS, FALLING, backdrop, write_time

_HEARTS = style(0x0B0A24, 0x3A3480, 0xF03C3C)
_FIRST_TILES = (("hit", 6), ("food", 3), ("full", 3), ("star", 0), ("milestone", 0))
_HURT = const(4)  # the basket's tile; 0 to 3 show it filling up


class PlayView:
    def __init__(self, screen: Group, scene: Play) -> None:
        self._game = game = scene.game
        backdrop(screen, "lake")
        self._sprites = [FALLING[kind].sprite(screen, 0, 0, -16) for kind in SLOTS]
        self._rows = [-99] * len(SLOTS)  # where each was drawn: reading a sprite's y is slower
        self._basket = BASKET.sprite(screen, 0, 0, BASKET_TOP)
        self._burst = BURSTS.sprite(screen)
        self._burst.hidden = True
        self._burst_tile = self._burst_start = -1
        # Three Texts, because two changes in one would redraw everything between them.
        self._score = Text(screen, 0, 0, 14, 1, COLORS)
        self._clock = Text(screen, 70, 0, 11, 1, COLORS)
        self._hearts = Text(screen, 125, 0, 7, 1, _HEARTS)
        self._score.write(b"\6", 1, 0, True)
        if game.mode != ENDLESS:
            self._score.write(b"/66", 5)
        self._ready = Text(screen, 25, 40, 22, 1, COLORS)
        self._ready.line(b"\1 \2 Catch the stars!", 0, CENTER, True)
        self._stars = self._lives = self._second = -1

    def draw(self) -> None:
        sky = self._game.sky
        # The hot loop. A sprite is touched only when it reaches another row, and it changes
        # its picture only then, when it has to be redrawn anyway.
        sprites, rows = self._sprites, self._rows
        ys = sky.y
        for slot in range(len(ys)):
            y = ys[slot] >> 16
            was = rows[slot]
            if y != was:
                rows[slot] = y
                sprite = sprites[slot]
                sprite.y = y
                if y >> 3 != was >> 3 or y < was:
                    sprite.x = x = sky.x[slot]
                    sprite[0] = x % 3 if SLOTS[slot] == FOOD else y >> 3 & 1
        self._basket.x = sky.basket >> 16
        set_tile(self._basket, _HURT if sky.grace & 8 else min(3, sky.stars * 4 // GOAL))
        if sky.ticks < READY + 8:
            set_visible(self._ready.grid, sky.ticks < READY)
        self._draw_burst()
        self._draw_figures()

    def _draw_burst(self) -> None:
        game, burst = self._game, self._burst
        if game.events[0]:
            for event, tile in _FIRST_TILES:
                if event in game.events:
                    self._burst_tile, self._burst_start = tile, game.sky.ticks
                    burst.x = game.sky.touched_x - 1
                    break
        if self._burst_tile >= 0:
            phase = (game.sky.ticks - self._burst_start) // 6
            set_visible(burst, phase < 4)
            if phase < 4:
                set_tile(burst, self._burst_tile + min(phase, 2))
                burst.y = BASKET_TOP - 7 - 2 * phase
            else:
                self._burst_tile = -1

    def _draw_figures(self) -> None:
        game = self._game
        sky = game.sky
        if sky.stars != self._stars:
            self._stars = sky.stars
            if game.mode == ENDLESS:
                self._score.number(sky.stars, 3, 0, 0, game.new_record)
            else:
                self._score.number(sky.stars, 3, 0, 2)
        if sky.lives != self._lives:
            self._lives = sky.lives
            for heart in range(3):
                self._hearts.write(
                    b"\5" if heart < sky.lives else b"-", 1 + 2 * heart, 0, heart < sky.lives
                )
        second = (sky.ticks - READY) // 60
        if second != self._second:
            self._second = second
            write_time(self._clock, game.time(), 0, 0, False)

"""Draws the girl, her basket and her boat. They are three sprites, with few clear pixels."""

from displayio import Group
from micropython import const

from lantern.gfx.effects import shake
from lantern.gfx.sprites import set_tile, set_visible

from ..model.boat import BASKET_Y, SHIELD
from ..model.sky import Sky
from ..view import sheet

# The tiles of art/girl.bmp.
_STILL = const(0)
_BLINKING = const(1)
_ROWING = const(2)  # and the next
_DASHING = const(4)
_GLAD = const(5)
_HURT = const(6)
# Those of art/basket.bmp. The first four show it filling up.
_SHIELDED = const(4)  # and the next three
_RED = const(8)
_GLOWING = const(9)
# Those of art/hull.bmp: two at rest, two with foam, and the same with the lamp out.
_FOAM = const(2)
_LAMP_OUT = const(4)


class BoatView:
    def __init__(self, screen: Group, sky: Sky) -> None:
        self._sky = sky
        self._wake = sheet("wake", 12, 5).sprite(screen, 0, 0, BASKET_Y + 17)
        self._girl = sheet("girl", 16, 12).sprite(screen, 0, 0, BASKET_Y + 4)
        self._hull = sheet("hull", 26, 8).sprite(screen, 0, 0, BASKET_Y + 14)
        self._basket = sheet("basket", 18, 10).sprite(screen)
        self._stars, self._caught_at = sky.stars, -99
        self._facing = 1

    def draw(self) -> None:
        sky, boat = self._sky, self._sky.boat
        if sky.stars != self._stars:
            self._stars, self._caught_at = sky.stars, sky.ticks
        since_catch, beat = sky.ticks - self._caught_at, sky.ticks
        is_rowing = boat.vx != sky.current
        x = boat.x + shake(sky.frozen)
        self._girl.x, self._hull.x = x - 8, x - 13
        self._basket.x = x - 9
        self._basket.y = BASKET_Y - (5 if since_catch < 5 else 6)  # a catch weighs it down
        if boat.facing != self._facing:
            self._facing = boat.facing
            self._girl.flip_x = self._hull.flip_x = self._wake.flip_x = boat.facing < 0

        if boat.grace > 60:
            girl = _HURT
        elif boat.dash:
            girl = _DASHING
        elif since_catch < 12:
            girl = _GLAD
        elif is_rowing:
            girl = _ROWING + (beat >> 3 & 1)
        else:
            girl = _BLINKING if beat & 127 < 8 else _STILL
        set_tile(self._girl, girl)

        if boat.grace & 8:
            basket = _RED
        elif boat.power == SHIELD and (boat.power_left > 60 or boat.power_left & 8):
            basket = _SHIELDED + sky.heap()
        else:
            basket = _GLOWING if since_catch < 3 else sky.heap()
        set_tile(self._basket, basket)

        water = _FOAM + (beat >> 2 & 1) if is_rowing else beat >> 5 & 1
        set_tile(self._hull, water + (_LAMP_OUT if boat.rest else 0))
        set_visible(self._wake, boat.dash > 0)
        if boat.dash:
            self._wake.x = x - 6 - 16 * boat.facing
            set_tile(self._wake, boat.dash >> 1 & 1)

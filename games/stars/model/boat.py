"""The girl in her boat. What counts is the basket that she holds over her head."""

from micropython import const

from lantern.core import WIDTH
from lantern.core.pad import A, Pad
from lantern.core.rules import Rules

BASKET_Y = const(96)  # its centre
BASKET_WIDTH = const(18)
BASKET_HEIGHT = const(9)
SPEED = const(230)  # hundredths of a pixel a tick
DASH_SPEED = const(575)
DASH = const(8)  # the ticks that a dash lasts
REST = const(40)  # and those from its start to the next

# What each food does, in the order of art/food.bmp: stinky tofu, sausage, oyster omelette.
SHIELD = const(0)
HASTE = const(1)
MAGNET = const(2)
NO_POWER = const(3)
POWER_TICKS = const(300)

_LEFTMOST = BASKET_WIDTH * 50
_RIGHTMOST = WIDTH * 100 - _LEFTMOST


class Boat:
    """`dash`, `rest`, `grace` and `power_left` are ticks that count down."""

    def __init__(self) -> None:
        self.x, self._fine_x = WIDTH // 2, WIDTH * 50
        self.vx, self.facing = 0, 1
        self.dash = self.rest = self.grace = self.power_left = 0
        self.power = NO_POWER

    def steer(self, pad: Pad, current: int, game: Rules) -> None:
        """Move by a tick of the buttons of `pad` and of the lake's `current`. `game` emits."""
        self._count_down(game)
        if pad.dx and not self.dash:
            self.facing = pad.dx
        if pad.pressed & A and self.rest:
            game.emit("tired")
        elif pad.pressed & A:
            self.dash, self.rest = DASH, DASH if self.power == HASTE else REST
            game.emit("dash")
        if self.dash:
            self.vx = self.facing * DASH_SPEED + current
        else:
            self.vx = pad.dx * (SPEED * 4 // 3 if self.power == HASTE else SPEED) + current
        self._fine_x = min(max(self._fine_x + self.vx, _LEFTMOST), _RIGHTMOST)
        self.x = self._fine_x // 100

    def _count_down(self, game: Rules) -> None:
        if self.dash:
            self.dash -= 1
        if self.rest:
            self.rest -= 1
        if self.grace:
            self.grace -= 1
        if self.power_left:
            self.power_left -= 1
            if not self.power_left:
                self.power = NO_POWER
                game.emit("hungry")

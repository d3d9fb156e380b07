"""The small figures at a piece's feet: its HP, and before that what it is about to lose."""

from displayio import TileGrid
from micropython import const

from lantern.gfx.sprites import set_tile

# digits.bmp has a row each for a friend's HP, a monster's, and a loss. After 9 come these.
BLANK = const(10)
_SIGN = const(11)  # a shield, or in the last row a minus
_SKULL = const(12)  # and its right half
_ROW = const(14)
DEATH = 255  # in place of a loss


def write_badge(badge: TileGrid, is_monster: bool, hp: int, shield: int, loss: int) -> None:
    last = _write(badge, 4, is_monster, hp, shield)
    if loss == DEATH:
        set_tile(badge, _SKULL + 1, last)
        set_tile(badge, _SKULL, last - 1)
        last -= 2
    elif loss > 0:
        last = _write(badge, last, 2, loss, 1)
    for at in range(last + 1):
        set_tile(badge, BLANK, at)


def _write(badge: TileGrid, last: int, row: int, number: int, sign: int) -> int:
    """Write a `number` leftwards from the cell `last`, and return the next cell."""
    while last >= 0:
        set_tile(badge, row * _ROW + number % 10, last)
        last, number = last - 1, number // 10
        if not number:
            break
    if sign and last >= 0:
        set_tile(badge, row * _ROW + _SIGN, last)
        last -= 1
    return last

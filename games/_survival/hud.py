"""The three bars and the slots, which the island and the backpack both show."""

from displayio import Group
from micropython import const

from lantern.gfx.hotbar import Slots
from lantern.gfx.sprites import Sheet, set_tile

from .goods import Goods
from .state import Creature
from .view import COLORS

_LENGTH = const(24)
_ALARM = const(3)  # the tile of a low bar's icon, and of its empty part


class Bars:
    def __init__(self, parent: Group, marks: Sheet, stripes: Sheet, x: int, y: int) -> None:
        self._icons = [marks.sprite(parent, need, x + 35 * need, y) for need in range(3)]
        self._bars = [
            stripes.sprite(parent, 5, x + 35 * need + 8, y, _LENGTH + 2) for need in range(3)
        ]
        self._lengths = [-1] * 3

    def draw(self, creature: Creature, blink: int = 0) -> None:
        for need in range(3):
            length = creature.share(need, _LENGTH)
            low = length <= _LENGTH // 4
            set_tile(self._icons[need], _ALARM if low and blink else need)
            if length != self._lengths[need]:
                self._lengths[need] = length
                bar = self._bars[need]
                for at in range(_LENGTH):
                    tile = need if at < length else _ALARM if low else 4
                    if bar[at + 1] != tile:
                        bar[at + 1] = tile


def slots(parent: Group, goods: Goods, icons: Sheet, y: int) -> Slots:
    """Add the hotbar, at the foot of the canvas, or higher up the whole backpack."""
    bag, tiles = goods.run.bag, goods.items.icon
    return Slots(parent, bag, icons, y, y < 104, tiles, goods.figure, COLORS, 0x605878)

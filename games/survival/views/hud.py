"""The sheets, the three bars and the slots, which the island and the backpack both show."""

from displayio import Group
from micropython import const

from lantern.gfx.hotbar import Slots
from lantern.gfx.sprites import Sheet, set_tile

from ..model.creatures import Creature
from ..model.run import Run
from ..view import ART, COLORS, ICONS

MARKS = Sheet(ART + "marks.bmp", 8)
_STRIPES = Sheet(ART + "bars.bmp", 1, 8)
MARKS.palette = _STRIPES.palette = ICONS.palette  # all the sheets have the same colours

# The tiles of the marks and of the stripes start with one for each need.
SUN, MOON, PERSON, WEIGHT, SPARKLE, BANG, SNORE, ALERT, FLOAT = range(4, 13)
_ALARM = const(3)  # a low bar's icon, and its empty part
_EMPTY = const(4)
_END = const(5)
_LENGTH = const(24)


class Bars:
    def __init__(self, parent: Group, x: int, y: int) -> None:
        self._icons = [MARKS.sprite(parent, need, x + 35 * need, y) for need in range(3)]
        self._bars = [
            _STRIPES.sprite(parent, _END, x + 35 * need + 8, y, _LENGTH + 2) for need in range(3)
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
                    tile = need if at < length else _ALARM if low else _EMPTY
                    if bar[at + 1] != tile:
                        bar[at + 1] = tile


def slots(parent: Group, run: Run, y: int, whole: bool) -> Slots:
    bag, uses = run.bag, run.items.use

    def figure(slot: int) -> int:
        if uses[bag.items[slot]] == "sip":
            return bag.extras[slot]
        return bag.counts[slot] if bag.counts[slot] > 1 else -1

    return Slots(parent, bag, ICONS, y, whole, bytes(run.items.icon), figure, COLORS, 0x605878)

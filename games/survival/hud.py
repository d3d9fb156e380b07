"""The three bars, the hint line and the slots, which the island and the backpack both show."""

from displayio import Group
from micropython import const

from lantern.gfx.hotbar import Slots
from lantern.gfx.sprites import Sheet, set_tile
from lantern.gfx.text import Text

from .goods import Goods
from .state import Creature
from .view import COLORS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LENGTH = const(24)
_ALARM = const(3)  # the tile of a low bar's icon, and of its empty part

# By number: see goods.py, hands.py and play.py. An item's name follows those that end in a space.
# As one object they take half the memory.
HINTS = (
    b"\b Next item   \b+\3 Backpack|"
    b"Too heavy: |"
    b"No free slot: |"
    b"You lack some of what it needs|"
    b"Needs a campfire beside you|"
    b"That is not fit to eat|"
    b"Empty: fill it at a pond|"
    b"Face the sea to fish|"
    b"No fish here. Try further on|"
    b"Needs clear, dry ground|"
    b"Bare. It regrows slowly|"
    b"Wait for a bite...|"
    b"\a Gather |"
    b"\a Pick up |"
    b"\a Drink |"
    b"\a Eat |"
    b"\a Sip |"
    b"\a Fill |"
    b"\a Throw |"
    b"\a Cast the line|"
    b"\a Reel in, now!|"
    b"\a Set up |"
    b"\a Cook |"
    b"\a Feed the fire a |"
    b"\a Sleep in the shelter|"
    b"Walk to the pond for a drink|"
    b"Find some blackberries to eat|"
    b"Tired? \b+\3, then \1 to Sleep|"
    b"Asleep...   \b Wake up|"
    b"Down you go|"
    b"Still standing!|"
    b"|"
)
CELL: Any = bytearray(1)  # the last that `spell` wrote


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


def spell(text: Text, phrases: bytes, number: int, column: int, row: int, accent: bool) -> int:
    """Write one of some phrases that each end in a bar, and return the next column."""
    at = 0
    for _ in range(number):
        at = phrases.index(b"|", at) + 1
    while phrases[at] != 124:
        CELL[0] = phrases[at]
        column = text.write(CELL, column, row, accent)
        at += 1
    return column

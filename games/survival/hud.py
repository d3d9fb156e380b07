"""The three bars, the slots, and the words of the hint line."""

from displayio import Group
from micropython import const

from lantern.core.words import ACCENT
from lantern.gfx.hotbar import Slots
from lantern.gfx.sprites import Sheet, set_tile
from lantern.gfx.text import Text

from .goods import Goods
from .state import Creature
from .view import COLORS

_LENGTH = const(24)
_ALARM = const(3)  # the tile of a low bar's icon, and of its empty part

# By number: see goods.py and hands.py. An item's name follows those that end in a space. They
# are one string, which takes half the heap of a tuple.
_HINTS = (
    b"\b Next item   \b+\3 Backpack|"
    b"Too heavy: |"
    b"No free slot: |"
    b"You lack something for it|"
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
)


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


class Hint:
    """A line that shows one of the hints. `names` holds the items' in the same way."""

    def __init__(self, parent: Group, y: int, names: bytes) -> None:
        self._text = Text(parent, 0, y, 32, 1, COLORS)
        self._names = names
        self._shown = -1

    def draw(self, hint: int) -> None:
        if hint != self._shown:
            self._shown = hint
            column = self._write(_HINTS, hint & 31, 1, 0)
            if self._text.grid[column - 1] == 32 and column > 1:
                column = self._write(self._names, hint >> 5, column, ACCENT)
            self._text.blank(column)

    def _write(self, words: bytes, number: int, column: int, shift: int) -> int:
        start = 0
        for _ in range(number):
            start = words.find(b"|", start) + 1
        for at in range(start, words.find(b"|", start)):
            set_tile(self._text.grid, words[at] + (shift if 32 < words[at] < 128 else 0), column)
            column += 1
        return column


def slots(parent: Group, goods: Goods, icons: Sheet, y: int) -> Slots:
    """Add the hotbar, at the foot of the canvas, or higher up the whole backpack."""
    bag, tiles = goods.run.bag, goods.items.icon
    return Slots(parent, bag, icons, y, y < 104, tiles, goods.figure, COLORS, 0x605878)

"""What frames the island: gold, date and seed above it, the hint and the hotbar below."""

from __future__ import annotations

from displayio import Group
from micropython import const

from lantern.gfx.sprites import Sheet, set_tile, set_visible
from lantern.gfx.text import RIGHT, Text, style

from ..model.farm import SEASONS, TAUGHT
from ..view import ART, ICONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..model.farm import Farm
    from ..model.hotbar import Hotbar

_SLOTS = const(5)  # the can and four seeds, each with its count
_CURSOR = const(2)  # a tile of marks.bmp
_EMPTY = const(21)  # and one of items.bmp
BORDER = 0x2A1E2E
MARKS = Sheet(ART + "marks.bmp", 16)
MARKS.palette = ICONS.palette
_COLORS = style(BORDER, 0xFFF8E6, 0xF8CC38)
_GOALS = (
    b"Buy seed east\2",
    b"Till the grass",
    b"Sow a seed",
    b"Water the seed",
    b"Then, to bed",
)


class HintLine:
    def __init__(self, parent: Group, x: int, y: int) -> None:
        self._text = Text(parent, x, y, 32, 1, _COLORS)
        self._hint = self._subject = b""  # as last drawn
        self._figure = 0

    def say(self, hint: bytes, subject: bytes = b"", figure: int = 0) -> None:
        """Write plain words, then a name or a figure in the accent colour."""
        if hint is self._hint and subject is self._subject and figure == self._figure:
            return
        self._hint, self._subject = hint, subject
        self._figure = figure
        text = self._text
        column = text.write(subject, text.write(hint), 0, True)
        text.blank(text.number(figure, column, 0, 0, True) if figure else column)


class Hud:
    def __init__(self, screen: Group, farm: Farm, hotbar: Hotbar) -> None:
        self._farm, self._hotbar = farm, hotbar
        # Separate Texts, because two changes in one would redraw everything between them.
        self._left = Text(screen, 1, 0, 17, 1, _COLORS)
        self._right = Text(screen, 88, 0, 14, 1, _COLORS)
        self._counts = Text(screen, 2, 109, 31, 1, _COLORS)
        self._icons = ICONS.sprite(screen, 0, 0, 106, 2 * _SLOTS - 1)
        self._cursor = MARKS.sprite(screen, _CURSOR, 32, 104)
        self._gold = -1  # as last drawn
        self._label = b""

    def draw(self) -> None:
        """Call it when anything may have changed."""
        farm, text = self._farm, self._left
        chosen = self._hotbar.seed
        if farm.gold != self._gold:
            self._gold = farm.gold
            text.blank(text.write(b"g", text.number(farm.gold, 0, 0, 0, True), 0, True), 0, 8)
            text.number(farm.date(), text.write(SEASONS[farm.season()], 8) + 1)
        guided = farm.lesson < TAUGHT
        label = _GOALS[farm.lesson] if guided else farm.items.name[chosen] or b"No seed"
        if label is not self._label:
            self._label = label
            self._right.line(label, 0, RIGHT, guided)
        self._show(0, farm.can, farm.water // farm.start.pour[0])
        # The seeds in stock, from the first, but with the chosen one always among them.
        slot = 1
        for seed in range(1, 2 * len(farm.crops.growth) - 1, 2):  # the odd items
            if farm.stock[seed] and slot < _SLOTS and (slot < _SLOTS - 1 or seed >= chosen):
                self._show(slot, seed, farm.stock[seed])
                if seed == chosen:
                    self._cursor.x = 32 * slot
                slot += 1
        for empty in range(slot, _SLOTS):
            self._show(empty, 0, 0)
        set_visible(self._cursor, chosen > 0)

    def _show(self, slot: int, item: int, count: int) -> None:
        column = (32 * slot + 18) // 5
        set_tile(self._icons, self._farm.items.icon[item] if item else _EMPTY, 2 * slot)
        end = self._counts.number(min(count, 99), column) if item else column
        self._counts.blank(end, 0, column + 2)

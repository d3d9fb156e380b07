"""What frames the island: gold, day and water above it, the hint and the hotbar below."""

from __future__ import annotations

from lantern.gfx.hotbar import Slots
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import RIGHT, Text, digits, style

from .farm import CAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from .farm import Farm

_GOALS = (b"Buy seed, east\2", b"Till the grass", b"Plant a seed", b"Water the seed", b"Go to bed")


class Hud:
    def __init__(self, screen: Group, farm: Farm, icons: Sheet) -> None:
        self._farm = farm
        self._colors = colors = style(0x2A1E2E, 0xFFF8E6, 0xF8CC38)
        self.icons = icons
        # Separate Texts, because two changes in one would redraw everything between them.
        self._left = Text(screen, 1, 0, 17, 1, colors)
        self._right = Text(screen, 84, 0, 15, 1, colors)
        self._line = Text(screen, 0, 96, 32, 1, colors)
        self._hotbar = self.slots(screen, 104, False)
        self._gold = self._day = self._water = self._nights = -1
        self._label = self._hint = self._subject = b""

    def slots(self, parent: Group, y: int, whole: bool) -> Slots:
        tiles = bytes([item.icon for item in self._farm.items])
        return Slots(
            parent,
            self._farm.bag,
            self.icons,
            y,
            whole,
            tiles,
            self._figure,
            self._colors,
            0xC8925A,
        )

    def _figure(self, slot: int) -> int:
        farm = self._farm
        kind = farm.items[farm.bag.items[slot]].kind
        return farm.bag.counts[slot] if kind > CAN else farm.water if kind == CAN else -1

    def draw(self, at_once: bool, in_bag: bool) -> None:
        farm, text = self._farm, self._left
        self._hotbar.draw(at_once)
        if farm.gold != self._gold or farm.day != self._day:
            self._gold, self._day = farm.gold, farm.day
            text.blank(text.write(b"g", text.number(farm.gold, 0, 0, 0, True), 0, True), 0, 9)
            text.blank(text.number(farm.day, text.write(b"Day ", 9)))
        bag, text = farm.bag, self._right
        item = farm.items[bag.items[bag.cursor if in_bag else bag.selected]]
        water = farm.water if item.kind == CAN else -1
        guided = water < 0 and farm.lesson < 5 and not in_bag
        label = _GOALS[farm.lesson] if guided else item.name
        if label is self._label and water == self._water:
            return
        self._label, self._water = label, water
        if water < 0:
            text.line(label, 0, RIGHT, guided)
        else:
            column = 8 - digits(water) - digits(item.holds)
            text.blank(0, 0, column)
            column = text.number(water, text.write(b"Water ", column), 0, 0, True)
            text.number(item.holds, text.write(b"/", column))

    def say(self, hint: bytes, subject: bytes = b"", nights: int = 0) -> None:
        """Write the hint line: plain words, then a name or a figure in the accent colour."""
        if hint is not self._hint or subject is not self._subject or nights != self._nights:
            self._hint, self._subject = hint, subject
            self._nights = nights
            text = self._line
            column = text.write(subject, text.write(hint), 0, True)
            text.blank(text.number(nights, column, 0, 0, True) if nights else column)

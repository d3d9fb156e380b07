"""What frames the island: gold, day and water above it, the hint and the hotbar below."""

from displayio import Group

from lantern.gfx.hotbar import Slots
from lantern.gfx.text import RIGHT, Text, digits, style

from ..model.farm import TAUGHT, Farm
from .sheets import ICONS

BORDER = 0x2A1E2E
COLORS = style(BORDER, 0xFFF8E6, 0xF8CC38)
_GOALS = (b"Buy seed, east\2", b"Till the grass", b"Plant a seed", b"Water the seed", b"Go to bed")


def slots(parent: Group, farm: Farm, y: int, whole: bool) -> Slots:
    def figure(slot: int) -> int:
        item = farm.bag.items[slot]
        if farm.items.crop[item]:
            return farm.bag.counts[slot]
        return farm.water if farm.items.holds[item] else -1

    return Slots(parent, farm.bag, ICONS, y, whole, farm.items.icon, figure, COLORS, 0xC8925A)


class HintLine:
    def __init__(self, parent: Group) -> None:
        self._text = Text(parent, 0, 96, 32, 1, COLORS)
        self._hint = self._subject = b""  # as last drawn
        self._nights = 0

    def say(self, hint: bytes, subject: bytes = b"", nights: int = 0) -> None:
        """Write plain words, then a name or a figure in the accent colour."""
        if hint is not self._hint or subject is not self._subject or nights != self._nights:
            self._hint, self._subject = hint, subject
            self._nights = nights
            text = self._text
            column = text.write(subject, text.write(hint), 0, True)
            text.blank(text.number(nights, column, 0, 0, True) if nights else column)


class Hud:
    def __init__(self, screen: Group, farm: Farm) -> None:
        self._farm = farm
        # Separate Texts, because two changes in one would redraw everything between them.
        self._left = Text(screen, 1, 0, 17, 1, COLORS)
        self._right = Text(screen, 84, 0, 15, 1, COLORS)
        self._hotbar = slots(screen, farm, 104, False)
        self._gold = self._day = self._water = -2  # as last drawn
        self._label = b""

    def draw(self, at_once: bool, in_bag: bool) -> None:
        farm, text = self._farm, self._left
        self._hotbar.draw(at_once)
        if farm.gold != self._gold or farm.day != self._day:
            self._gold, self._day = farm.gold, farm.day
            text.blank(text.write(b"g", text.number(farm.gold, 0, 0, 0, True), 0, True), 0, 9)
            text.blank(text.number(farm.day, text.write(b"Day ", 9)))
        bag, text = farm.bag, self._right
        item = bag.items[bag.cursor if in_bag else bag.selected]
        holds = farm.items.holds[item]
        water = farm.water if holds else -1
        guided = not holds and farm.lesson < TAUGHT and not in_bag
        label = _GOALS[farm.lesson] if guided else farm.items.name[item]
        if label is self._label and water == self._water:
            return
        self._label, self._water = label, water
        if holds:
            column = 8 - digits(water) - digits(holds)
            text.blank(0, 0, column)
            column = text.number(water, text.write(b"Water ", column), 0, 0, True)
            text.number(holds, text.write(b"/", column))
        else:
            text.line(label, 0, RIGHT, guided)

"""What frames the island: gold, day and water above it, the hint and the hotbar below."""

from __future__ import annotations

from lantern.gfx.hotbar import Slots
from lantern.gfx.text import RIGHT, digits

from .farm import CAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group, Palette

    from lantern.gfx.sprites import Sheet
    from lantern.gfx.text import Text

    from .farm import Farm

_GOALS = (b"Buy seed, east\2", b"Till the grass", b"Plant a seed", b"Water the seed", b"Go to bed")


class Hud:
    """build.py makes it, and gives it these parts."""

    farm: Farm
    icons: Sheet
    colors: Palette
    # Separate Texts, because two changes in one would redraw everything between them.
    left: Text
    right: Text
    line: Text
    hotbar: Slots
    _gold = _day = _water = _nights = -2  # as last drawn
    _label = _hint = _subject = b""

    def slots(self, parent: Group, y: int, whole: bool) -> Slots:
        bag, tiles = self.farm.bag, self.farm.icons
        return Slots(parent, bag, self.icons, y, whole, tiles, self._figure, self.colors, 0xC8925A)

    def _figure(self, slot: int) -> int:
        farm = self.farm
        kind = farm.items[farm.bag.items[slot]].kind
        return farm.bag.counts[slot] if kind > CAN else farm.water if kind == CAN else -1

    def draw(self, at_once: bool, in_bag: bool) -> None:
        farm, text = self.farm, self.left
        self.hotbar.draw(at_once)
        if farm.gold != self._gold or farm.day != self._day:
            self._gold, self._day = farm.gold, farm.day
            text.blank(text.write(b"g", text.number(farm.gold, 0, 0, 0, True), 0, True), 0, 9)
            text.blank(text.number(farm.day, text.write(b"Day ", 9)))
        bag, text = farm.bag, self.right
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
            text = self.line
            column = text.write(subject, text.write(hint), 0, True)
            text.blank(text.number(nights, column, 0, 0, True) if nights else column)

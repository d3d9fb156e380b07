"""A row of the backpack's slots."""

from displayio import Group, TileGrid
from micropython import const

from lantern.gfx.sprites import Sheet

from ..model.run import Run
from ..view import ACTORS, BLANK, ICONS, MARKS

_ZERO = const(38)  # the marks end with ten digits, each half as wide
_SLOT = const(23)  # in actors.bmp, and then one that is chosen


class Row:
    """Ten slots of the backpack, from the `first`, with their counts. An icon is three tiles."""

    def __init__(self, parent: Group, run: Run, first: int, y: int) -> None:
        self._run, self._first = run, first
        self._slots = ACTORS.sprite(parent, _SLOT, 0, y, 10)
        self._icons = _strip(parent, ICONS, 0, y + 2)
        self._icons.x = 2
        self._digits = _strip(parent, MARKS, 2 * BLANK, y + 8)
        self._shown = [0] * 10

    def draw(self, cursor: int) -> None:
        bag, items = self._run.bag, self._run.items
        for place in range(10):
            slot = self._first + place
            item, chosen = bag.items[slot], slot == cursor or slot == bag.lifted
            count = bag.counts[slot] if bag.counts[slot] > 1 else 0
            if items.use[item] == "sip":
                count = bag.extras[slot]
            look = (item * 256 + count) * 2 + chosen
            if look != self._shown[place]:
                self._shown[place] = look
                self._slots[place] = _SLOT + chosen
                for third in range(3):
                    self._icons[place * 4 + third] = items.icon[item] * 3 + third
                for at in range(place * 4 + 3, place * 4 + 1, -1):
                    self._digits[at] = _ZERO + count % 10 if count else 2 * BLANK
                    count //= 10


def _strip(parent: Group, sheet: Sheet, blank: int, y: int) -> TileGrid:
    """Add a row across the screen, of tiles of a `sheet` that are cut 4 pixels wide."""
    grid = TileGrid(
        sheet.bitmap,
        pixel_shader=sheet.palette,
        width=40,
        tile_width=4,
        tile_height=sheet.height,
        default_tile=blank,
        y=y,
    )
    parent.append(grid)
    return grid

"""A Bag's slots on the screen: the hotbar, or all its rows as the open bag."""

from __future__ import annotations

from displayio import Group, Palette, TileGrid
from micropython import const

from lantern.gfx import stage
from lantern.gfx.sprites import Sheet, set_visible
from lantern.gfx.text import PLAIN, style

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lantern.core.bag import Bag

# A slot, the cursor and the mark of a lifted slot. Then, cut 4x8, a blank and the ten digits.
_ART = Sheet(__file__.rsplit("/", 1)[0] + "/slots.bmp", 16, colors=4)
_ART.palette = PLAIN  # each sprite is given its colours, so it needs none of its own
_DIGITS = (13, 14, 15, 16, 17, 18, 19, 32, 33, 34)
_BLANK = const(12)


class Slots:
    """Shows a `bag` in `parent` from `y` down: its hotbar, or all its rows if `whole`.

    The tiles of `icons` are 16 wide, and tile 0 is blank. An item's icon is `tiles[item]`, or
    else the tile of its own number. `number(slot)` gives the figure to show, or -1 for none.
    `colors` are those of the figures and the cursor, and `fill` is that of a slot.
    """

    def __init__(
        self,
        parent: Group,
        bag: Bag,
        icons: Sheet,
        y: int = 104,
        whole: bool = False,
        tiles: bytes | bytearray | None = None,
        number: Callable[[int], int] | None = None,
        colors: Palette = PLAIN,
        fill: int = 0x484068,
    ) -> None:
        self._bag = bag
        self._tiles = tiles
        self._number = number
        self._whole = whole
        self._y = y
        rows = len(bag.items) // 10 if whole else 1
        self._shown = [0] * (rows * 10)
        shade = fill - (fill >> 2 & 0x3F3F3F)
        _ART.sprite(parent, 0, 0, y, 10, rows).pixel_shader = style(colors[0], fill, shade)
        self._mark = _ART.sprite(parent, 2)
        self._cursor = _ART.sprite(parent, 1)
        self._mark.pixel_shader = self._cursor.pixel_shader = colors
        self._rows = []
        for top in range(y, y + rows * 16, 16):
            pictures = icons.sprite(parent, 0, 0, top + (16 - icons.height) // 2, 10)
            digits = TileGrid(
                _ART.bitmap,
                pixel_shader=colors,
                width=40,
                tile_width=4,
                tile_height=8,
                default_tile=_BLANK,
                y=top + 8,
            )
            parent.append(digits)
            self._rows.append((pictures, digits))
        self.draw(True)
        stage.redraw()  # quicker than once for each of these layers

    def draw(self, at_once: bool = False) -> None:
        """Call it every frame. It redraws one changed slot a frame, unless `at_once`.

        Two slots of a row would be redrawn with all that lies between them.
        """
        bag = self._bag
        self._point(self._cursor, bag.cursor if self._whole else bag.selected)
        self._point(self._mark, bag.lifted if self._whole else -1)
        items, counts = bag.items, bag.counts
        shown, number = self._shown, self._number
        for slot in range(len(shown)):
            look = items[slot]
            if look:
                figure = number(slot) if number else counts[slot] if counts[slot] > 1 else -1
                look |= figure + 1 << 8
            if look != shown[slot]:
                shown[slot] = look
                self._fill(slot, look & 255, (look >> 8) - 1)
                if not at_once:
                    return

    def _point(self, sprite: TileGrid, slot: int) -> None:
        set_visible(sprite, slot >= 0)
        if slot >= 0:
            sprite.x = slot % 10 * 16
            sprite.y = self._y + slot // 10 * 16

    def _fill(self, slot: int, item: int, figure: int) -> None:
        pictures, digits = self._rows[slot // 10]
        slot %= 10
        pictures[slot] = self._tiles[item] if item and self._tiles else item
        for place in range(4):
            digits[slot * 4 + 3 - place] = _BLANK if figure < 0 else _DIGITS[figure % 10]
            figure = figure // 10 if figure > 9 else -1

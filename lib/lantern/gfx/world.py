"""A map seen through a camera, with sprites on it. docs/world.md is the guide."""

from __future__ import annotations

from displayio import Bitmap, Group, Palette, TileGrid

from lantern.gfx import stage
from lantern.gfx.cameras import prepare as prepare
from lantern.gfx.cameras import turn_page
from lantern.gfx.world_sprite import Sprite as Sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from lantern.gfx.scroller.ring import Ring
    from lantern.gfx.scroller.sender import Scroller
    from lantern.gfx.sprites import Sheet


class World:
    """A full-width view on a `screen` of a map of `columns` by `rows` cells of 16x16 pixels.

    `pieces(column, row)` returns a cell's four 8x8 tiles of `sheet`: top left, top right,
    bottom left, bottom right. It starts at row `top` and is `height` pixels tall. The rest of
    the canvas has the colour `border`.
    """

    def __init__(
        self,
        screen: Group,
        sheet: Sheet,
        columns: int,
        rows: int,
        pieces: Callable[[int, int], Sequence[int]],
        top: int = 8,
        height: int = 88,
        border: int = 0x181430,
    ) -> None:
        if top % 8 or height % 8 or columns < 10 or rows * 16 < height:
            raise ValueError("top and height must be multiples of 8, and the map no smaller")
        area = sheet.bitmap.width * sheet.bitmap.height
        if sheet.width != 8 or sheet.height != 8 or area > 256 * 64:
            raise ValueError("the ground must be up to 256 pieces of 8x8")
        self.x = self.y = 0  # the map's pixel at the view's top left corner
        # The most that those can be. Below 0, that is where they stay, and the map is centred.
        self.end_x, self.end_y = columns * 16 - 160, rows * 16 - height
        self.top = top
        self.height = height
        self.columns = columns
        self.rows = rows
        self.pieces = pieces
        self.sheet = sheet
        self.sprites: list[Sprite] = []
        self.stale = True
        self._rest = self._target_x = self._target_y = 0
        self.scrolling: Scroller | None = None  # while it, not displayio, draws the view
        self.behind = False  # whether displayio has yet to learn what the scroller has drawn
        self._screen = screen if prepare() else None  # only if it may scroll
        # The scroller's: the view's rows, with room above and below for the pieces that they cut.
        # It is made now and kept, as a gap so large may not recur.
        tall, column = 1 if self._screen is None else height + 17, stage.column
        self.column = Bitmap(8, tall, 65536) if column is None or column.height < tall else column
        self._daylight: dict[Sheet, list[int]] = {}
        self._group = Group()
        screen.append(self._group)
        # One piece larger than the view, so that the camera can stand at any pixel.
        self._grid = sheet.sprite(self._group, 0, 0, 0, 21, height // 8 + 1)
        colors = Palette(1)
        colors[0] = border
        band = Bitmap(160, 8, 1)
        # These hide what hangs over the view's edges.
        for y, end in ((0, top), (top + height, 120)):
            if y < end:
                tall = (end - y) // 8
                screen.append(TileGrid(band, pixel_shader=colors, height=tall, y=y))

    def sprite(self, sheet: Sheet) -> Sprite:
        """Add a hidden sprite with the tiles of `sheet`, on top of those made before it."""
        stage.transition()
        self.sprites.append(Sprite(self, sheet, sheet.sprite(self._group)))
        return self.sprites[-1]

    def follow(self, x: int, y: int) -> None:
        """Keep the pixel at `x`, `y` of the map in view. Call it in every `draw`."""
        has_moved = x != self._target_x or y != self._target_y
        self._target_x, self._target_y = x, y
        is_free = stage.root[0] is self._screen and not stage.popups
        if is_free and stage.in_transition and not (self.stale or (self.behind and stage.scroller)):
            self.rest()
        elif self._rest and not has_moved:
            self._rest -= 1
        elif is_free:
            self._rest = 0
            if not (stage.scroller and stage.scroller.world is self):
                stage.transition()
                from lantern.gfx.scroller.sender import Scroller

                stage.scroller = Scroller(self)
            if stage.scroller.follow(x, y):
                return
        left = turn_page(self.x, x, 160, self.end_x, self.stale)
        top = turn_page(self.y, y, self.height, self.end_y, self.stale)
        if self.stale or self.behind or left != self.x or top != self.y:
            self.x, self.y = left, top
            self.lay_out()

    def rest(self) -> None:
        """For the console: a pop-up has closed. Show that now, and see whether another opens."""
        stage.scroller, self._rest = None, 20  # frames, unless the target moves

    def lay_out(self, ring: Ring | None = None) -> None:
        """For the console: bring displayio up to date, from the scroller's `ring` if it has one."""
        if not ring:
            stage.redraw()
        left, top = self.x, self.y
        self.stale = self.behind = False
        self._grid.x = left & ~7
        self._grid.y = top & ~7
        self._group.x = -left
        self._group.y = self.top - top
        if ring:
            ring.copy_to(self._grid)
        else:
            for row in range(top >> 4, top + self.height + 15 >> 4):
                for column in range(left >> 4, left + 175 >> 4):
                    self.touch(column, row)
        for sprite in self.sprites:
            sprite.sync()

    def sees(self, x: int, y: int, size: int = 16) -> bool:
        """Return whether any of a square of that `size`, with its corner at `x`, `y`, shows."""
        return -size < x - self.x < 160 and -size < y - self.y < self.height

    def touch(self, column: int, row: int) -> None:
        """Say that the pieces of the cell at `column`, `row` may have changed."""
        if self.scrolling:
            if self.scrolling.ring.touch(column, row):
                self.scrolling.cover(column * 16, row * 16, 16, 16)
            return
        if self.stale or not self.sees(column * 16, row * 16):
            return
        grid = self._grid
        x, y = column * 2 - (self.x >> 3), row * 2 - (self.y >> 3)
        pieces = self.pieces(column, row)
        for corner in range(4):
            across, down = x + (corner & 1), y + (corner >> 1)
            piece = pieces[corner]
            if 0 <= across < 21 and 0 <= down < grid.height and grid[down * 21 + across] != piece:
                grid[down * 21 + across] = piece

    def repaint(self) -> None:
        """Say that any cell, palette or picture may have changed. `follow` then starts afresh."""
        stage.transition()
        self.stale = True

    def tint(self, sheet: Sheet, light: int) -> None:
        """Show a `sheet` as under a `light` of colour 0xRRGGBB. White gives its own colours."""
        stage.redraw()
        palette = sheet.palette
        if sheet not in self._daylight:
            self._daylight[sheet] = [palette[i] or 0 for i in range(len(palette))]
        for index, color in enumerate(self._daylight[sheet]):
            lit = 0
            for shift in (0, 8, 16):
                lit |= (color >> shift & 255) * (light >> shift & 255) // 255 << shift
            palette[index] = lit

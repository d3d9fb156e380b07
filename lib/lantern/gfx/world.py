"""A map seen through a camera, with sprites on it. docs/world.md is the guide."""

from __future__ import annotations

from displayio import Bitmap, Group, Palette, TileGrid

from lantern.gfx import stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from lantern.gfx.sprites import Sheet


class Sprite:
    """A picture in the world. Make one with `World.sprite`."""

    def __init__(self, grid: TileGrid) -> None:
        self._grid = grid
        grid.hidden = True

    def place(self, x: int, y: int, tile: int = 0, flip: bool = False) -> None:
        """Show a tile with its top left corner at x, y of the map. Only a change is redrawn."""
        grid = self._grid
        grid.x = x
        grid.y = y
        grid.flip_x = flip
        if grid[0] != tile:
            grid[0] = tile
        if grid.hidden:
            grid.hidden = False

    def hide(self) -> None:
        """Take it off the map until it is next placed."""
        if not self._grid.hidden:
            self._grid.hidden = True


class World:
    """A full-width view of a map of `columns` by `rows` cells, each of 16x16 pixels.

    `pieces(column, row)` returns a cell's four 8x8 tiles of `sheet`: top left, top right,
    bottom left, bottom right. The rows above and below the view are filled with `border`.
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
            raise ValueError("a view's top and height are multiples of 8, and its map must fill it")
        self.x = self.y = 0  # the map's pixel at the view's top left corner
        self.top = top
        self.height = height
        self.columns = columns
        self.rows = rows
        self._pieces = pieces
        self._stale = True
        self._daylight: dict[Sheet, list[int]] = {}
        self._group = Group()
        screen.append(self._group)
        # One piece larger than the view, so that the camera can stand at any pixel.
        self._grid = sheet.sprite(self._group, 0, 0, 0, 21, height // 8 + 1)
        colors = Palette(1)
        colors[0] = border
        band = Bitmap(160, 8, 1)
        # These hide what hangs over the view's edges, on a taller screen than the canvas too.
        for y, end in ((0, top), (top + height, 120)):
            if y < end:
                screen.append(TileGrid(band, pixel_shader=colors, height=(end - y) // 8, y=y))

    def sprite(self, sheet: Sheet) -> Sprite:
        """Add a hidden sprite, on top of those made before it."""
        return Sprite(sheet.sprite(self._group))

    def follow(self, x: int, y: int) -> None:
        """Keep this pixel of the map in view. Call it in every `draw`."""
        left = _page(self.x, x, 160, self.columns, self._stale)
        top = _page(self.y, y, self.height, self.rows, self._stale)
        if self._stale or left != self.x or top != self.y:
            stage.transition()
            self._stale = False
            self._grid.x = self.x = left
            self._grid.y = self.y = top
            self._group.x = -left
            self._group.y = self.top - top
            for row in range(top >> 4, top + self.height + 15 >> 4):
                for column in range(left >> 4, left + 175 >> 4):
                    self.touch(column, row)

    def sees(self, x: int, y: int, size: int = 16) -> bool:
        """Is any of a square, with its top left corner at x, y, in view?"""
        return -size < x - self.x < 160 and -size < y - self.y < self.height

    def touch(self, column: int, row: int) -> None:
        """Say that a cell's pieces may have changed."""
        if self._stale or not self.sees(column * 16, row * 16):
            return
        grid = self._grid
        x, y = column * 2 - (self.x >> 3), row * 2 - (self.y >> 3)
        corner = 0
        for piece in self._pieces(column, row):
            across, down = x + (corner & 1), y + (corner >> 1)
            corner += 1
            if 0 <= across < 21 and 0 <= down < grid.height and grid[down * 21 + across] != piece:
                grid[down * 21 + across] = piece

    def repaint(self) -> None:
        """Say that any cell, palette or picture may have changed. `follow` then starts afresh."""
        stage.transition()
        self._stale = True

    def tint(self, sheet: Sheet, light: int) -> None:
        """Show a sheet as under a light of colour 0xRRGGBB. White gives its own colours back."""
        stage.transition()
        palette = sheet.palette
        if sheet not in self._daylight:
            self._daylight[sheet] = [palette[i] or 0 for i in range(len(palette))]
        for index, color in enumerate(self._daylight[sheet]):
            lit = 0
            for shift in (0, 8, 16):
                lit |= (color >> shift & 255) * (light >> shift & 255) // 255 << shift
            palette[index] = lit


def _page(start: int, target: int, span: int, cells: int, centre: bool) -> int:
    """Along one axis, turn the page if the target is near an edge. Return the view's start."""
    if centre or not 0 <= target - start < span:
        start = target - span // 2 + 4 & ~7
    elif target - start < 14:
        start = target - span + 36 & ~7
    elif target - start >= span - 14:
        start = target - 28 & ~7
    end = cells * 16 - span
    return 0 if start < 0 else end if start > end else start

"""Pictures and sprites. A sprite is a plain TileGrid: move it by its `x` and `y`."""

from displayio import Group, Palette, TileGrid


class Sheet:
    """The 16-colour BMP file at `path`, cut into tiles that count from 0, row by row.

    A tile is `width` by `height`; with neither, the sheet is one picture. Colour 0 is transparent,
    unless `opaque`. With `colors` of 2 or 4 it takes a quarter or half of the memory. `shared` is
    superseded, and has no effect.

        moth = Sheet(game.folder + "moth.bmp", 12).sprite(screen)
    """

    def __init__(
        self,
        path: str,
        width: int = 0,
        height: int = 0,
        opaque: bool = False,
        colors: int = 16,
        shared: bool = False,
    ) -> None:
        from lantern.gfx.bmp import read_bands

        self.palette = Palette(colors)
        if not opaque:
            self.palette.make_transparent(0)
        self.bitmap = read_bands(path, self.palette)[0]
        self.width = width or self.bitmap.width
        self.height = height or width or self.bitmap.height
        if self.bitmap.width % self.width or self.bitmap.height % self.height:
            raise ValueError("%s: not a grid of %dx%d tiles" % (path, self.width, self.height))

    def replace(self, path: str) -> None:
        """Put the picture at `path`, of the same size, in the same memory."""
        from lantern.gfx.bmp import read_bands

        read_bands(path, self.palette, 0, self.bitmap)

    load = replace  # superseded

    def sprite(
        self, parent: Group, tile: int = 0, x: int = 0, y: int = 0, columns: int = 1, rows: int = 1
    ) -> TileGrid:
        """Show `tile` at `x`, `y`, on top of all else in `parent`, and return the sprite.

        With `columns` or `rows` it is a grid of tiles.
        """
        grid = TileGrid(
            self.bitmap,
            pixel_shader=self.palette,
            width=columns,
            height=rows,
            tile_width=self.width,
            tile_height=self.height,
            default_tile=tile,
            x=x,
            y=y,
        )
        parent.append(grid)
        return grid


def picture(parent: Group, path: str, x: int = 0, y: int = 0, opaque: bool = True) -> None:
    """Add the picture at `path` to `parent`, at `x`, `y`. Unless `opaque`, colour 0 is clear.

    It is read in bands of 8 rows, which fit the gaps of a heap that has been in use. That
    slows every refresh a little, so it suits titles and endings more than play.
    """
    from lantern.gfx.bmp import read_bands

    palette = Palette(16)
    if not opaque:
        palette.make_transparent(0)
    for band in read_bands(path, palette, 8):
        parent.append(TileGrid(band, pixel_shader=palette, x=x, y=y))
        y += band.height


def set_tile(sprite: TileGrid, tile: int, cell: int = 0) -> None:
    """Put `tile` in a `cell` of `sprite` only if it differs: displayio redraws on any store."""
    if sprite[cell] != tile:
        sprite[cell] = tile


def set_visible(sprite: TileGrid, visible: bool) -> None:
    """Make `sprite` `visible` or not, only if that changes it, for the same reason."""
    if sprite.hidden != (not visible):  # `visible` may be any true value
        sprite.hidden = not visible

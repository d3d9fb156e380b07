"""Pictures and sprites. A sprite is a plain TileGrid: move it by its `x` and `y`."""

import struct

import bitmaptools
from displayio import Bitmap, Group, Palette, TileGrid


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
    palette = Palette(16)
    if not opaque:
        palette.make_transparent(0)
    for band in read_bands(path, palette, 8):
        parent.append(TileGrid(band, pixel_shader=palette, x=x, y=y))
        y += 8


def set_tile(sprite: TileGrid, tile: int, cell: int = 0) -> None:
    """Put `tile` in a `cell` of `sprite` only if it differs: displayio redraws on any store."""
    if sprite[cell] != tile:
        sprite[cell] = tile


def set_visible(sprite: TileGrid, visible: bool) -> None:
    """Make `sprite` `visible` or not, only if that changes it, for the same reason."""
    if sprite.hidden != (not visible):  # `visible` may be any true value
        sprite.hidden = not visible


def read_bands(
    path: str, palette: Palette, rows: int = 0, into: Bitmap | None = None
) -> list[Bitmap]:
    """For the engine: read the file at `path` and its `palette`, as bands of so many `rows`.

    With no rows it is one bitmap, which may be read `into` an old one.
    """
    try:
        with open(path, "rb") as file:
            header = file.read(50)
            if len(header) < 50 or header[:2] != b"BM":
                raise ValueError(path + ": not a BMP file")
            start, size, width, height, _, bits, packed = struct.unpack_from("<IIiiHHI", header, 10)
            count = header[46] | header[47] << 8 or 1 << bits
            # Some editors save 16 colours with 8 bits a pixel.
            if bits not in (1, 4, 8) or count > 16 or packed or size < 40:
                raise ValueError(path + ": save it as a 16-colour BMP, or use lantern import")
            file.seek(14 + size)
            table = file.read(count * 4)
            for i in range(min(len(table) // 4, len(palette))):
                palette[i] = table[i * 4 + 2] << 16 | table[i * 4 + 1] << 8 | table[i * 4]
            upwards, height = height > 0, abs(height)  # most files hold the bottom row first
            if not (0 < width < 2048 and 0 < height < 2048):
                raise ValueError(path + ": the picture's size is wrong")
            if into and (into.width != width or into.height != height):
                raise ValueError("%s: not %dx%d" % (path, into.width, into.height))
            bands = []
            for top in range(0, height, rows or height):
                band = into or Bitmap(width, min(rows or height, height - top), len(palette))
                first = height - top - band.height if upwards else top
                file.seek(start + first * ((width * bits + 31) // 32 * 4))
                # Rows are padded to 4 bytes, and start in a byte's high bits.
                bitmaptools.readinto(band, file, bits, 4, True, False, upwards)
                bands.append(band)
            return bands
    except EOFError:
        raise ValueError(path + ": the file is cut short") from None
    except OSError:
        raise ValueError(path + ": the file is missing") from None

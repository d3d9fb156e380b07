"""Read a 16-colour BMP file. It is imported at each use, as the scroller may unload it."""

import struct

import bitmaptools
from displayio import Bitmap, Palette


def read_bands(
    path: str, palette: Palette, rows: int = 0, into: Bitmap | None = None
) -> list[Bitmap]:
    """Read the file at `path` and its `palette`, as bands of so many `rows`, or fewer if need be.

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
            bands, top = [], 0
            while top < height:
                try:
                    band = into or Bitmap(width, min(rows or height, height - top), len(palette))
                except MemoryError:
                    rows //= 2
                    if rows:
                        continue
                    raise
                first = height - top - band.height if upwards else top
                file.seek(start + first * ((width * bits + 31) // 32 * 4))
                # Rows are padded to 4 bytes, and start in a byte's high bits.
                bitmaptools.readinto(band, file, bits, 4, True, False, upwards)
                bands.append(band)
                top += band.height
            return bands
    except EOFError:
        raise ValueError(path + ": the file is cut short") from None
    except OSError:
        raise ValueError(path + ": the file is missing") from None

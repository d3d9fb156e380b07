"""Open any picture, and write a 16-colour BMP."""

import io
import struct
import warnings
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import BmpImagePlugin, Image, ImageOps

from host_sim import files
from host_sim.errors import UserError

MAX_COLORS = 16
MAX_TILES = 256
MAX_SIDE = 2047
MAX_BYTES = 64 * files.MB

BmpImagePlugin.USE_RAW_ALPHA = True  # editors put alpha in a 32-bit BMP without declaring it


@dataclass
class Indexed:
    """Rows of `pixels`, each a place in a `palette` of 0xRRGGBB."""

    pixels: np.ndarray
    palette: list[int]

    def bmp(self) -> bytes:
        """Return the file that a board reads. Pillow cannot write 4 bits a pixel."""
        height, width = self.pixels.shape
        padded = np.pad(self.pixels, ((0, 0), (0, -width % 8))).astype(np.uint8)
        rows = (padded[:, ::2] << 4 | padded[:, 1::2])[::-1].tobytes()
        table = struct.pack("<16I", *self.palette, *[0] * (MAX_COLORS - len(self.palette)))
        info = struct.pack("<IiiHHIIiiII", 40, width, height, 1, 4, 0, len(rows), 2835, 2835, 16, 0)
        start = 14 + len(info) + len(table)
        return b"BM" + struct.pack("<III", start + len(rows), 0, start) + info + table + rows


def open_image(path: Path, side: int = MAX_SIDE) -> Image.Image:
    """Read the picture at `path`. One of more than `side` pixels a side is never unpacked."""
    return decode(path, files.read(path, MAX_BYTES, "a picture"), side)


def decode(path: Path, data: bytes, side: int = MAX_SIDE) -> Image.Image:
    """As `open_image`, given the `data` of the file."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data))
            check_size(path, image.size, side)
            ImageOps.exif_transpose(image, in_place=True)  # which loads it
    except UserError:
        raise
    except Image.DecompressionBombError:
        raise UserError(f"{path} is far too large: the limit is {side} a side") from None
    except Exception:  # each of Pillow's readers fails in its own way
        raise UserError(f"cannot read {path}: it is not a picture, or it is damaged") from None
    if image.mode.startswith("I"):  # Pillow's own conversion would turn these greys white
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.format == "BMP" and image.mode == "RGBA" and not image.getchannel("A").getbbox():
        return image.convert("RGB")  # the fourth byte was only padding
    return image


def check_size(name: Path, size: tuple[int, int], side: int = MAX_SIDE) -> None:
    """Refuse the picture of that `name` if its `size` is more than `side` either way."""
    if max(size) > side:
        raise UserError(f"{name} is {size[0]}x{size[1]}, and the limit is {side} a side")


def check_tiles(name: Path, size: tuple[int, int], tile: tuple[int, int]) -> None:
    """Refuse the picture of that `name` and `size` unless it is a sheet of that `tile` size."""
    if size[0] % tile[0] or size[1] % tile[1]:
        raise UserError(f"{name} is {size[0]}x{size[1]}: not a grid of {tile[0]}x{tile[1]} tiles")
    count = size[0] // tile[0] * (size[1] // tile[1])
    if count > MAX_TILES:
        raise UserError(f"{name} has {count} tiles, and the limit is {MAX_TILES}")


def columns_for(name: Path, count: int, tile: tuple[int, int], wanted: int) -> int:
    """Return the columns for a `count` of tiles of `name`: those `wanted`, if that sheet fits."""
    for columns in (wanted, *range(count, 0, -1)):
        if max(columns * tile[0], -(-count // columns) * tile[1]) <= MAX_SIDE:
            return columns
    raise UserError(
        f"{name} needs {count} tiles of {tile[0]}x{tile[1]}, and the limit is {MAX_SIDE} a side"
    )


def arrange(tiles: np.ndarray, columns: int) -> np.ndarray:
    """Return the pixels of a sheet that has the `tiles` in so many `columns`."""
    count, height, width = tiles.shape
    padded = np.pad(tiles, ((0, -count % columns), (0, 0), (0, 0)))
    return padded.reshape(-1, columns, height, width).swapaxes(1, 2).reshape(-1, columns * width)

"""A picture as a 16-colour BMP."""

import io
import struct
import warnings
from pathlib import Path

import numpy as np
from PIL import Image

from host_sim import files
from host_sim.errors import UserError

MAX_COLORS = 16
MAX_TILES = 255
MAX_SIDE = 2047
MAX_BYTES = 64 * files.MB

_CLEAR = 0xFF00FF  # how the transparent colour looks in an editor


def open_image(path: Path, side: int = MAX_SIDE) -> Image.Image:
    """One of more than `side` pixels a side is refused by its header, and never unpacked."""
    data = files.read(path, MAX_BYTES, "a picture")
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data))
        check_size(path, image.size, side)
        image.load()
    except Image.DecompressionBombError:
        raise UserError(f"{path} is far too large: the limit is {side} a side") from None
    except (OSError, SyntaxError, ValueError):
        raise UserError(f"cannot read {path}: it is not a picture, or it is damaged") from None
    if image.mode in ("I", "I;16"):  # Pillow's own conversion would turn these greys white
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return image


def check_size(name: Path, size: tuple[int, int], side: int = MAX_SIDE) -> None:
    if max(size) > side:
        raise UserError(f"{name} is {size[0]}x{size[1]}, and the limit is {side} a side")


def check_tiles(name: Path, size: tuple[int, int], tile: tuple[int, int]) -> None:
    if size[0] % tile[0] or size[1] % tile[1]:
        raise UserError(f"{name} is {size[0]}x{size[1]}: not a grid of {tile[0]}x{tile[1]} tiles")
    count = size[0] // tile[0] * (size[1] // tile[1])
    if count > MAX_TILES:
        raise UserError(f"{name} has {count} tiles, and the limit is {MAX_TILES}")


def to_bmp(name: Path, image: Image.Image) -> bytes:
    """Transparency becomes colour 0. An indexed picture keeps its numbers if they allow that."""
    rgba = np.asarray(image.convert("RGBA")).astype(np.int64)
    clear = rgba[:, :, 3] < 128
    colors = rgba[:, :, 0] << 16 | rgba[:, :, 1] << 8 | rgba[:, :, 2]
    if image.mode == "P":
        indices = np.asarray(image)
        if indices.max() < MAX_COLORS and (not clear.any() or ((indices == 0) == clear).all()):
            flat = (image.getpalette() or [])[: 3 * MAX_COLORS]
            return _encode(
                indices, [int.from_bytes(bytes(flat[i : i + 3])) for i in range(0, len(flat), 3)]
            )
    palette = [int(color) for color in np.unique(colors[~clear])]
    if len(palette) + clear.any() > MAX_COLORS:
        counted = " counting transparency" if clear.any() else ""
        count = len(palette) + clear.any()
        raise UserError(f"{name} has {count} colours{counted}, and the limit is {MAX_COLORS}")
    first = int(len(palette) < MAX_COLORS)  # with room, keep colour 0 for transparency
    indices = np.where(clear, 0, np.searchsorted(palette, colors) + first)
    return _encode(indices, [_CLEAR] * first + palette)


def _encode(indices: np.ndarray, palette: list[int]) -> bytes:
    """Pillow cannot write 4 bits a pixel."""
    height, width = indices.shape
    padded = np.pad(indices, ((0, 0), (0, -width % 8))).astype(np.uint8)
    rows = (padded[:, ::2] << 4 | padded[:, 1::2])[::-1].tobytes()
    table = struct.pack("<16I", *palette, *[0] * (MAX_COLORS - len(palette)))
    info = struct.pack("<IiiHHIIiiII", 40, width, height, 1, 4, 0, len(rows), 2835, 2835, 16, 0)
    start = 14 + len(info) + len(table)
    return b"BM" + struct.pack("<III", start + len(rows), 0, start) + info + table + rows

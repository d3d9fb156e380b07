"""A game's BMP as an editor saved it, in the form that a board reads.

Such a file may no longer say which colour was the transparent one, so that has to be worked out.
"""

import functools
import struct
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from PIL import Image

from host_sim.convert import colors, sheet
from host_sim.errors import UserError

Palettes = tuple[tuple[int, ...], ...]

_HEAD = 1024  # bytes, which hold any header and 16 colours


def for_a_board(path: Path, others: Iterable[Path]) -> bytes:
    """Return the BMP at `path`, converted if it needs that and can be. `others` are its game's."""
    data = path.read_bytes()
    if _palette(data) is not None:
        return data
    return _converted(path, data, palettes(others))


def palettes(paths: Iterable[Path]) -> Palettes:
    """Return the palette of each of the `paths` that is a BMP which a board reads as it is."""
    found = []
    for path in paths:
        if path.suffix.lower() == ".bmp":
            with open(path, "rb") as file:
                found.append(_palette(file.read(_HEAD)))
    return tuple(filter(None, found))


def key(path: Path, image: Image.Image, known: Palettes) -> int | None:
    """Return the colour to make clear in the `image` from `path`, whose game has `known` palettes.

    With none, the picture's alpha or its colour 0 is right as it is, or no part of it is clear.
    """
    pixels = colors.of(image)
    used = set(np.unique(pixels).tolist())
    like = _likeliest(used, known)
    numbered = colors.is_numbered(image)
    is_icon = path.name.lower() == "icon.bmp"  # which usually fills its square
    if colors.CLEAR in used:
        return None
    if colors.MAGENTA in used:
        return colors.MAGENTA
    if like and like[0] in used and not (numbered and is_icon):
        return like[0]
    if numbered or is_icon or used <= set(like):
        return None
    edge = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    found, counts = np.unique(edge, return_counts=True)
    return int(found[counts.argmax()])


def _likeliest(used: set[int], known: Palettes) -> tuple[int, ...]:
    """Return the palette that a picture was drawn with. A new colour or two do not hide that."""
    like = max(known, key=lambda each: (len(used & set(each)), each[0] in used), default=())
    return like if 2 * len(used & set(like)) > len(used) else ()


@functools.lru_cache(maxsize=64)
def _converted(path: Path, data: bytes, known: Palettes) -> bytes:
    try:
        image = sheet.decode(path, data)
        indexed = colors.index(path, image, key(path, image, known))
    except UserError:  # the game may read it in its own way, and if not, the engine names it
        return data
    if image.mode != "P":
        _renumber(indexed, known)
    return indexed.bmp()


def _renumber(indexed: sheet.Indexed, known: Palettes) -> None:
    """Give colours their numbers in the game's palette, for a game that picks them by number.

    A picture of four colours keeps the lowest numbers, since its Sheet may have no others.
    """
    like = _likeliest(set(indexed.palette), known)
    if len(indexed.palette) > 4 and set(indexed.palette[1:]) <= set(like[1:]):
        if indexed.palette[0] == like[0] or indexed.pixels.all():
            numbers = [0] + [like.index(color, 1) for color in indexed.palette[1:]]
            indexed.pixels, indexed.palette = np.array(numbers)[indexed.pixels], list(like)


def _palette(data: bytes) -> tuple[int, ...] | None:
    """Return the colours of a BMP, unless the engine would refuse its form."""
    if len(data) < 50 or data[:2] != b"BM":
        return None
    size, _, _, _, bits, packed, _, _, _, count = struct.unpack_from("<IiiHHIIiiH", data, 14)
    if bits not in (1, 4, 8) or (count or 1 << bits) > sheet.MAX_COLORS or packed or size < 40:
        return None
    table = data[14 + size :][: 4 * (count or 1 << bits)]
    return tuple(int.from_bytes(table[i : i + 3], "little") for i in range(0, len(table), 4))

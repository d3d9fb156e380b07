"""A Tiled map as one CSV file a layer, and its tileset as a BMP."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pytiled_parser
from PIL import Image
from pytiled_parser import Layer, LayerGroup, TileLayer, Tileset

from host_sim.convert import sheet, tiled_limits
from host_sim.errors import UserError

_TURNED = 0xF0000000  # the bits of a tile's number that flip or rotate it


def convert(path: Path) -> dict[str, bytes]:
    """Return the files to write, by name."""
    try:
        tiled_limits.check(path)
        tiled = pytiled_parser.parse_map(path)
    except UserError:
        raise
    except OSError as error:
        raise UserError(f"cannot read {error.filename}: {error.strerror}") from None
    except Exception as error:  # the parser has no error of its own for a wrong file
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise UserError(
            f"{path} is not a Tiled map that can be read ({cause}): "
            "save it from Tiled with the tile layer format CSV"
        ) from None
    if len(tiled.tilesets) != 1:
        raise UserError(f"{path} uses {len(tiled.tilesets)} tilesets, and the limit is 1")
    ((first, tileset),) = tiled.tilesets.items()
    files = {f"{path.stem}-tiles.bmp": _tileset(path, tileset)}
    for layer in _tile_layers(tiled.layers):
        name = f"{path.stem}-{re.sub(r'[^a-z0-9]+', '_', layer.name.lower())}.csv"
        if name in files:
            raise UserError(f"{path}: two layers would both be {name}: rename one")
        files[name] = _csv(path, layer, first, tileset.tile_count)
    return files


def _tile_layers(layers: list[Layer]) -> Iterator[TileLayer]:
    for layer in layers:
        if isinstance(layer, LayerGroup):
            yield from _tile_layers(layer.layers or [])
        elif isinstance(layer, TileLayer):
            yield layer
        else:
            print(f"Left out '{layer.name}', which is not a tile layer.")


def _csv(path: Path, layer: TileLayer, first: int, count: int) -> bytes:
    """As Tiled's own export has it: tiles count from 0, and -1 is an empty cell."""
    width, height = map(int, layer.size or (0, 0))
    if [len(row) for row in layer.data or []] != [width] * height:
        raise UserError(f"{path}: layer '{layer.name}' does not hold {width}x{height} tiles")
    lines = []
    for y, row in enumerate(layer.data or []):
        for x, number in enumerate(row):
            if number and not first <= number < first + count:
                cause = "is flipped or rotated" if number & _TURNED else "is not in the tileset"
                raise UserError(f"{path}: the tile at {x}, {y} of layer '{layer.name}' {cause}")
        lines.append(",".join(str(number - first if number else -1) for number in row) + "\n")
    return "".join(lines).encode()


def _tileset(path: Path, tileset: Tileset) -> bytes:
    if tileset.image is None:
        raise UserError(f"{path}: the tileset must be one picture, not a collection")
    source = path.parent / tileset.image
    image = sheet.open_image(source, 2 * sheet.MAX_SIDE)  # with room for margins and spacing
    if tileset.transparent_color:
        pixels = np.array(image.convert("RGBA"))
        pixels[(pixels[:, :, :3] == tileset.transparent_color[:3]).all(axis=2)] = 0
        image = Image.fromarray(pixels)
    # Take out the margin and the spacing, which displayio has no room for.
    width, height, across = tileset.tile_width, tileset.tile_height, max(1, tileset.columns)
    size = (across * width, -(-tileset.tile_count // across) * height)
    if min(size) < 1:
        raise UserError(f"{path}: the tileset has no tiles")
    sheet.check_size(source, size)
    sheet.check_tiles(source, size, (width, height))
    packed = image.crop((0, 0, *size))
    for tile in range(tileset.tile_count):
        row, column = divmod(tile, across)
        x = tileset.margin + column * (width + tileset.spacing)
        y = tileset.margin + row * (height + tileset.spacing)
        if x + width > image.width or y + height > image.height:
            raise UserError(f"{source} is too small for the {tileset.tile_count} tiles of {path}")
        packed.paste(image.crop((x, y, x + width, y + height)), (column * width, row * height))
    return sheet.to_bmp(source, packed)

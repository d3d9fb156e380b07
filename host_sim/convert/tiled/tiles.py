"""The tiles of a map's tilesets: their pictures, their properties and where Tiled draws them."""

import functools
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image
from pytiled_parser import Properties

from host_sim.convert import colors, sheet
from host_sim.convert.tiled.read import Source, Sources, beside

_ID = 0x0FFFFFFF  # the bits above it flip the tile
_FLIPS = (
    (0x20000000, Image.Transpose.TRANSPOSE),
    (0x80000000, Image.Transpose.FLIP_LEFT_RIGHT),
    (0x40000000, Image.Transpose.FLIP_TOP_BOTTOM),
)
_FLIPPED = sum(bit for bit, _ in _FLIPS)


@dataclass(frozen=True)
class Tile:
    """A tile of a `source`. Its `code` is its id there, with Tiled's bits for flipping."""

    source: Source
    code: int

    @property
    def id(self) -> int:
        return self.code & _ID

    @property
    def properties(self) -> Properties:
        """Its own, and its class as `type`."""
        own = (self.source.tileset.tiles or {}).get(self.id)
        if own is None:
            return {}
        kind: Properties = {"type": own.class_} if own.class_ else {}
        return kind | (own.properties or {})


class Pictures:
    """Cuts out the tiles of a map whose cells are of that `size`. The colour `key` is clear."""

    def __init__(self, size: tuple[int, int], key: int | None) -> None:
        self.size = size
        self.opened: set[Path] = set()
        self._key = key
        self._open = functools.cache(self._read)
        self.of = functools.cache(self._cut)

    def find(self, sources: Sources, gid: int) -> Tile | None:
        """Return the tile that a map with these `sources` calls `gid`, if there is one."""
        first = max((first for first in sources if first <= gid & _ID), default=None)
        if first is None:
            return None
        tile = Tile(sources[first], (gid & _ID) - first | gid & _FLIPPED)
        return tile if self.exists(tile) else None

    def exists(self, tile: Tile) -> bool:
        """Return whether the tileset has that `tile`."""
        tileset = tile.source.tileset
        if tileset.image:
            return tile.id < self.count(tile.source)
        return bool((own := (tileset.tiles or {}).get(tile.id)) and own.image)

    def count(self, source: Source) -> int:
        """Return how many ids a `source` has. Those of a collection may have gaps."""
        columns, rows = self.grid(source)
        return columns * rows

    def grid(self, source: Source) -> tuple[int, int]:
        """Return the columns and rows of a `source`, as its picture has them today."""
        tileset = source.tileset
        if not tileset.image:
            return 1, max(tileset.tiles or [-1]) + 1
        width, height = self._open(source, tileset.image).size
        extra = tileset.spacing - tileset.margin
        return (
            max(0, (width + extra) // (tileset.tile_width + tileset.spacing)),
            max(0, (height + extra) // (tileset.tile_height + tileset.spacing)),
        )

    def corner(self, tile: Tile) -> tuple[int, int]:
        """Return where a `tile` starts, from the top left of its cell. It stands on the bottom."""
        x, y = tile.source.tileset.tile_offset or (0, 0)
        return int(x), int(y) + self.size[1] - self.of(tile).height

    def fills_a_cell(self, tile: Tile) -> bool:
        """Return whether a `tile` covers its cell and no more."""
        return self.of(tile).size == self.size and self.corner(tile) == (0, 0)

    def _cut(self, tile: Tile) -> Image.Image:
        tileset = tile.source.tileset
        if (own := (tileset.tiles or {}).get(tile.id)) and own.animation:
            first = Tile(tile.source, own.animation[0].tile_id & _ID | tile.code & _FLIPPED)
            tile = first if self.exists(first) else tile
        if tileset.image:
            whole = self._open(tile.source, tileset.image)
            row, column = divmod(tile.id, self.grid(tile.source)[0])
            width, height = tileset.tile_width, tileset.tile_height
            x = tileset.margin + column * (width + tileset.spacing)
            y = tileset.margin + row * (height + tileset.spacing)
        else:
            own = (tileset.tiles or {})[tile.id]
            whole = self._open(tile.source, own.image)
            x, y = min(own.x, whole.width - 1), min(own.y, whole.height - 1)
            width = min(max(own.width, 0) or whole.width, whole.width - x)
            height = min(max(own.height, 0) or whole.height, whole.height - y)
        image = whole.crop((x, y, x + width, y + height))
        if tileset.tile_render_size == "grid" and image.size != self.size:
            image = self._fitted(image, tileset.fill_mode == "stretch")
        for bit, flip in _FLIPS:
            if tile.code & bit:
                image = image.transpose(flip)
        return image

    def _fitted(self, image: Image.Image, stretch: bool) -> Image.Image:
        scale = min(self.size[0] / image.width, self.size[1] / image.height)
        width, height = self.size if stretch else (max(1, round(n * scale)) for n in image.size)
        cell = Image.new("RGBA", self.size)
        scaled = image.convert("RGBA").resize((width, height), Image.Resampling.NEAREST)
        cell.paste(scaled, ((cell.width - width) // 2, (cell.height - height) // 2))
        return cell

    def _read(self, source: Source, name: Path | None) -> Image.Image:
        path = beside(source.path, name)
        image = sheet.open_image(path, 2 * sheet.MAX_SIDE)  # only some tiles need to fit a sheet
        self.opened.add(path)
        own = source.tileset.transparent_color
        for key in (int.from_bytes(own[:3]) if own else None, self._key):
            if key is not None:
                pixels = np.array(image.convert("RGBA"))
                pixels[colors.of(image, key) == colors.CLEAR] = 0
                image = Image.fromarray(pixels)
        return image

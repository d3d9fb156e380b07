"""Choose the BMP that holds a map's tiles, and their numbers in it.

Tiles keep Tiled's numbers wherever the limits allow. Maps that use the same tileset file share a
BMP, which only ever grows, so that the numbers in an earlier map stay right.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from PIL import Image

from host_sim import files
from host_sim.convert import colors, sheet
from host_sim.convert.tiled import cells, level
from host_sim.convert.tiled.cells import MAX_TILES, Stack, alone
from host_sim.convert.tiled.read import Map, Source
from host_sim.convert.tiled.tiles import Pictures, Tile
from host_sim.errors import UserError

_IDS = b"# Made by `lantern import`: Tiled's id for each tile of the BMP. Keep the two together.\n"
_ACROSS = 16


@dataclass
class Tileset:
    """The BMP of that `name`, which holds the `stacks`. None is a number that is not used."""

    name: str
    stacks: Sequence[Stack | None]
    has_clear: bool  # whether colour 0 is the transparent one, and not a colour like the others
    files: dict[str, bytes]
    notes: list[str] = field(default_factory=list)
    grown: bool = False  # whether it only adds to the files that are there


class Builder:
    """Makes the tileset of a map, which needs the `used` stacks, for a `folder`."""

    def __init__(self, tiled: Map, pictures: Pictures, used: list[Stack], folder: Path) -> None:
        self._map, self._pictures, self._folder = tiled, pictures, folder
        self._own_name = f"{tiled.path.stem}-tiles.bmp"
        found = dict.fromkeys(tile.source for stack in used for tile, _, _ in stack)
        listed = [source for _, source in sorted(tiled.sources.items(), key=lambda pair: pair[0])]
        self._sources = [source for source in listed if source in found]
        self._sources += [source for source in found if source not in listed]
        self._sources = self._sources or listed[:1]
        self._used = sorted(
            dict.fromkeys(used), key=lambda s: (self._sources.index(s[0][0].source), s[0][0].code)
        )
        if len(self._used) > MAX_TILES:
            raise cells.too_many(tiled, len(self._used))

    def build(self, most_colors: int) -> Tileset:
        """Return it. Given the `most_colors` to have, more are reduced to that."""
        whole = self._with_used(self._whole())
        if not most_colors and (shared := self._shared(whole)):
            return shared
        if whole:
            try:
                return self._made(self._own_name, whole, most_colors, reduce=False)
            except colors.TooManyColors:  # only the colours that the map shows have to fit
                whole = [stack if stack in self._used else None for stack in whole]
        return self._made(self._own_name, whole or self._used, most_colors, reduce=True)

    def _whole(self) -> list[Stack | None] | None:
        """Return every tile of the tilesets, if that is few enough and each fills a cell."""
        if sum(map(self._pictures.count, self._sources)) > MAX_TILES:
            return None
        tiles = [Tile(s, code) for s in self._sources for code in range(self._pictures.count(s))]
        stacks: list[Stack | None] = []
        for tile in tiles:
            # A collection's other pictures may be missing or of any size, so they are not opened.
            wanted = tile.source.tileset.image or alone(tile) in self._used
            stacks.append(alone(tile) if wanted and self._pictures.fills_a_cell(tile) else None)
        return stacks if any(stacks) else None

    def _with_used(self, stacks: list[Stack | None] | None) -> list[Stack | None] | None:
        if stacks is None:
            return None
        stacks = stacks + [stack for stack in self._used if stack not in stacks]
        return stacks if len(stacks) <= MAX_TILES else None

    def _shared(self, whole: list[Stack | None] | None) -> Tileset | None:
        if len(self._sources) != 1 or (self._folder / self._own_name).exists():
            return None
        (source,) = self._sources
        if source.embedded is not None or not source.tileset.image:
            return None
        tiles = [stack[0][0] for stack in self._used]
        if self._used != list(map(alone, tiles)) or not all(
            map(self._pictures.fills_a_cell, tiles)
        ):
            return None
        path = self._folder / f"{source.path.stem}.bmp"
        there = files.read(path, sheet.MAX_BYTES, "a picture") if path.is_file() else None
        if there is not None and any(map(path.samefile, self._pictures.opened)):
            return None
        before = self._listed(source, path) if there is not None else None
        stacks = self._with_used(before) if before else whole or self._with_used([])
        if not stacks:
            return None
        try:
            made = self._made(path.name, stacks)
            old = self._made(path.name, before) if before else made
        except UserError:  # one BMP cannot hold what both maps need
            return None
        made.grown = old.files[path.name] == there
        if old.has_clear != made.has_clear:
            return None
        if there not in (None, made.files[path.name]) and not level.is_named(path):
            return None  # it is somebody's own picture
        if stacks != self._whole() or path.with_suffix(".ids").exists():
            codes = " ".join(str(stack[0][0].code) if stack else "-" for stack in stacks)
            made.files[path.with_suffix(".ids").name] = _IDS + codes.encode() + b"\n"
        return made

    def _listed(self, source: Source, path: Path) -> list[Stack | None] | None:
        """Return what an earlier import put in the BMP at `path`."""
        if not (ids := path.with_suffix(".ids")).is_file():
            return self._whole()
        text = files.read(ids, files.MB, "a list of tiles").partition(b"\n")[2]
        codes = re.findall(rb"\d{1,10}|-", text)
        tiles = [None if code == b"-" else Tile(source, int(code)) for code in codes]
        return [alone(tile) if tile and self._pictures.exists(tile) else None for tile in tiles]

    def _made(
        self, name: str, stacks: Sequence[Stack | None], most: int = 0, reduce: bool = False
    ) -> Tileset:
        path, (width, height) = self._map.path, self._pictures.size
        count, across = max(1, len(stacks)), min(_ACROSS, max(1, len(stacks)))
        if len(self._sources) == 1 and self._sources[0].tileset.image:
            columns, rows = self._pictures.grid(self._sources[0])
            across = columns if 0 < columns * rows <= count else across
        across = sheet.columns_for(path, count, (width, height), across)
        places = [place for place, stack in enumerate(stacks) if stack]
        strip = _strip([cells.picture(s, self._pictures) for s in stacks if s], width, height)
        if most and not reduce and colors.count(colors.of(strip)) > most:
            raise colors.TooManyColors
        indexed = colors.index(path, strip, most=most)
        tiles = np.zeros((count, height, width), np.uint8)
        tiles[places or [0]] = indexed.pixels.reshape(-1, height, width)
        has_clear = not (colors.of(strip)[indexed.pixels == 0] != colors.CLEAR).any()
        data = sheet.Indexed(sheet.arrange(tiles, across), indexed.palette).bmp()
        notes = colors.reduction(path, strip, None, indexed)
        return Tileset(name, stacks, has_clear, {name: data}, notes)


def _strip(images: list[Image.Image], width: int, height: int) -> Image.Image:
    """Put the images one above another. If they have one palette, so has the strip."""
    forms = [(image.mode, image.getpalette(), image.info.get("transparency")) for image in images]
    size = (0, 0, width, height * max(1, len(images)))
    if images and images[0].mode == "P" and all(form == forms[0] for form in forms):
        strip = images[0].crop(size)
    else:
        strip, images = Image.new("RGBA", size[2:]), [image.convert("RGBA") for image in images]
    for place, image in enumerate(images):
        strip.paste(image, (0, place * height))
    return strip

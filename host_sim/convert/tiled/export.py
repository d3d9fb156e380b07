"""Turn a Tiled map into the files that the engine reads."""

import itertools
import re
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from host_sim.convert import sheet
from host_sim.convert.tiled import cells, level, read, tileset
from host_sim.convert.tiled.names import level_name
from host_sim.convert.tiled.tiles import Pictures, Tile
from host_sim.errors import UserError
from lantern.core import toml


@dataclass
class Output:
    """The `files` to write, by name, and `notes` for the user. Those `grown` lose nothing."""

    files: dict[str, bytes]
    notes: list[str]
    grown: set[str] = field(default_factory=set)


def convert(path: Path, folder: Path, key: int | None = None, most_colors: int = 0) -> Output:
    """Return what the map at `path` becomes in `folder`.

    The colour `key` is transparent. Given the `most_colors` to have, more are reduced to that.
    """
    tiled = read.read(path)
    name = level_name(path, folder)
    whole_tiles = _was_imported_whole(tiled, folder / name) and _put_on_the_grid(tiled)
    sheet.check_size(path, tiled.tile)
    pictures = Pictures(tiled.tile, key)
    filled = cells.fill(tiled, pictures)
    tiles = [_tile_of(tiled, thing, pictures) for thing in tiled.things]
    shown = [cells.alone(tile) for tile in tiles if tile and pictures.fills_a_cell(tile)]
    made = tileset.Builder(tiled, pictures, filled.stacks + shown, folder).build(most_colors)
    numbers = {stack: number for number, stack in enumerate(made.stacks) if stack}

    names = _layer_names(tiled, folder)
    lookup = np.array([numbers[stack] for stack in filled.stacks] + [-1])
    files = made.files | {each: _csv(lookup[layer]) for each, layer in zip(names, filled.layers)}

    (width, height), looks = tiled.tile, [look for _, look in tiled.layers]
    top = {
        "tileset": made.name,
        "columns": filled.size[0],
        "rows": filled.size[1],
        "tile_size": width,
        "tile_height": height if height != width else None,
        "whole_tiles": whole_tiles or None,
        "background": tiled.background if made.has_clear else None,
        "layers": [each for each, look in zip(names, looks) if look.visible],
        "hidden_layers": [each for each, look in zip(names, looks) if not look.visible] or None,
    }
    tables: dict[str, level.Table] = {"": top, "properties": tiled.properties}
    tables |= {f"tile_{number}": cells.properties(stack) for stack, number in numbers.items()}
    corner = filled.origin[0] * width, filled.origin[1] * height
    tables |= _objects(tiled, tiles, pictures, numbers, corner)
    files[name] = level.text(path, tables)

    notes = tiled.notes + made.notes + _left_out(filled, sum(map(bool, tiles)) - len(shown))
    if len(files[name]) > toml.MAX_BYTES:
        notes.append(
            f"{name} has {len(files[name]):,} bytes, and a board reads {toml.MAX_BYTES:,}: "
            "the map needs fewer objects or properties. Its layers can be read as they are."
        )
    return Output(files, notes, set(made.files) if made.grown else set())


def _was_imported_whole(tiled: read.Map, written: Path) -> bool:
    """The first release wrote no TOML and cut no tile, and games count on its numbers."""
    if written.is_file():
        return level.has_line(written, "whole_tiles = true")
    bmp = written.with_name(f"{tiled.path.stem}-tiles.bmp")
    return bmp.is_file() and len(tiled.sources) == 1 and tiled.size is not None


def _put_on_the_grid(tiled: read.Map) -> bool:
    """Make each tile one cell, whatever its size and offset. Return whether any was not."""
    own = next((source.tileset for source in tiled.sources.values()), None)
    if not (own and own.image):
        return False
    size = own.tile_width, own.tile_height
    shifted = any(own.tile_offset or ()) or any(look.x or look.y for _, look in tiled.layers)
    if size == tiled.tile and not shifted:
        return False
    tiled.tile, own.tile_offset = size, None
    tiled.layers = [(layer, replace(look, x=0, y=0)) for layer, look in tiled.layers]
    tiled.notes.append("Kept each tile whole, as the import that is there did.")
    return True


def _objects(
    tiled: read.Map,
    tiles: list[Tile | None],
    pictures: Pictures,
    numbers: dict[cells.Stack, int],
    corner: tuple[int, int],
) -> dict[str, level.Table]:
    tables: dict[str, level.Table] = {}
    spare = itertools.count(max([thing.shape.id for thing in tiled.things], default=0) + 1)
    for thing, tile in zip(tiled.things, tiles):
        name = f"object_{thing.shape.id}"
        if thing.shape.id < 1 or name in tables:  # old files have no ids
            name = f"object_{next(spare)}"
        try:
            table, properties = level.describe(thing, tile, pictures, *corner)
        except (ArithmeticError, TypeError, ValueError):
            raise UserError(f"{tiled.path}: the place or size of {name} is not a number") from None
        tables[name] = {**table, "tile": numbers.get(cells.alone(tile)) if tile else None}
        tables[f"{name}_properties"] = properties
    return tables


def _tile_of(tiled: read.Map, thing: read.Thing, pictures: Pictures) -> Tile | None:
    tile = pictures.find(thing.sources, thing.gid) if thing.gid else None
    if tile and thing.sources is not tiled.sources:  # a template names its tileset for itself
        for source in tiled.sources.values():
            if source.embedded is None and source.path.resolve() == tile.source.path.resolve():
                return Tile(source, tile.code)
    return tile


def _layer_names(tiled: read.Map, folder: Path) -> list[str]:
    """Names are ASCII, which every board and computer spells alike."""
    words = []
    for place, (layer, _) in enumerate(tiled.layers, 1):
        word = re.sub(r"[^a-z0-9]+", "_", str(layer.name).lower())[:100]
        known = word.strip("_") or (folder / f"{tiled.path.stem}-{word}.csv").exists()
        words.append(word if known else f"layer{place}")
    names: list[str] = []
    for word in words:
        others = (f"{word}_{n}" for n in itertools.count(2))
        names.append(next(n for n in others if n not in words + names) if word in names else word)
    return [f"{tiled.path.stem}-{name}.csv" for name in names]


def _csv(layer: np.ndarray) -> bytes:
    """As Tiled's own export has it: tiles count from 0, and -1 is an empty cell."""
    return "".join(",".join(map(str, row)) + "\n" for row in layer.tolist()).encode()


def _left_out(filled: cells.Cells, pictures: int) -> list[str]:
    notes = []
    tiles = {(tile.source, tile.id) for stack in filled.stacks for tile, _, _ in stack}
    own = [(source.tileset.tiles or {}).get(number) for source, number in tiles]
    if moving := sum(bool(tile and tile.animation) for tile in own):
        notes.append(
            f"Left out the animation of {moving} of the tiles: each shows its first frame."
        )
    if pictures:
        notes.append(f"Left out the picture of {pictures} of the objects: it is not one cell.")
    if filled.origin != (0, 0):
        notes.append("The map starts at Tiled's cell {}, {}.".format(*filled.origin))
    return notes

"""The TOML that names a map's files, and holds its objects and the properties of its tiles."""

import json
import math
import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from pytiled_parser import Color

from host_sim import files
from host_sim.convert.tiled.names import MARK, is_ours
from host_sim.convert.tiled.read import Thing
from host_sim.convert.tiled.tiles import Pictures, Tile

_MAX_BYTES = 64 * files.MB

Table = Mapping[str, object]


def is_named(bmp: Path) -> bool:
    """Return whether a map that was imported beside the file `bmp` has it for its tileset."""
    line = f"tileset = {_value(bmp.name)}"
    return any(has_line(path, line) for path in bmp.parent.glob("*.toml") if path.is_file())


def has_line(path: Path, line: str) -> bool:
    """Return whether an import wrote the file at `path`, and it has that `line`."""
    return is_ours(path) and line.encode() in files.read(path, _MAX_BYTES, "a map").splitlines()


def text(source: Path, tables: Mapping[str, Table]) -> bytes:
    """Return the `tables` of the map from `source`. The one named "" holds the top keys."""
    lines = [f"{MARK} from {_value(source.name)[1:-1]}."]
    for name, table in tables.items():
        pairs = [(_key(key), _value(value)) for key, value in table.items()]
        if rows := [f"{key} = {value}" for key, value in pairs if value]:
            lines += ["", f"[{name}]", *rows] if name else rows
    return "\n".join([*lines, ""]).encode(errors="replace")


def describe(thing: Thing, tile: Tile | None, pictures: Pictures, x: int, y: int) -> list[Table]:
    """Return the table of a `thing` that shows `tile`, and its properties. 0, 0 is at `x`, `y`."""
    shape, inherited = thing.shape, dict(tile.properties) if tile else {}
    width, height = shape.size
    left = top = 0.0
    if tile:
        width, height = width or pictures.of(tile).width, height or pictures.of(tile).height
        tileset = tile.source.tileset
        side = "bottomleft" if tileset.alignment in (None, "unspecified") else tileset.alignment
        left, top = tileset.tile_offset or (0, 0)
        left -= width * (0 if "left" in str(side) else 1 if "right" in str(side) else 0.5)
        top -= height * (0 if "top" in str(side) else 1 if "bottom" in str(side) else 0.5)
    box = [(left + dx, top + dy) for dx in (0, width) for dy in (0, height)]
    cos, sin = math.cos(math.radians(shape.rotation)), math.sin(math.radians(shape.rotation))
    points = np.array(getattr(shape, "points", box)) @ ((cos, sin), (-sin, cos))
    points += (shape.coordinates.x + thing.look.x - x, shape.coordinates.y + thing.look.y - y)
    corner = [math.floor(n + 0.5) for n in points.min(axis=0)]
    size = [math.floor(n + 0.5) for n in np.ptp(points, axis=0)]
    kind = inherited.pop("type", "")
    table = {
        "name": shape.name,
        "type": shape.class_ or kind,
        "x": corner[0],
        "y": corner[1],
        "width": size[0] or None,
        "height": size[1] or None,
    }
    words = {"text": getattr(shape, "text", "")}
    return [table, words | inherited | (shape.properties or {})]


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _value(key) or '""'


def _value(value: object) -> str:
    """Return "" for what is empty, and for what the board's TOML cannot hold."""
    if isinstance(value, Color):
        return f"0x{int.from_bytes(value[:3]):06X}"
    if isinstance(value, float):
        return np.format_float_positional(value, trim="0") if math.isfinite(value) else ""
    if isinstance(value, list):
        return f"[{', '.join(filter(None, map(_value, value)))}]"
    if isinstance(value, Path):
        value = value.as_posix()
    if isinstance(value, str | int) and value != "":
        return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
    return ""

"""Find the pictures and maps in a game's folder that were edited after they were imported."""

import re
from pathlib import Path

from host_sim import files
from host_sim.convert.tiled.names import level_name
from host_sim.device import game_files

_PICTURES = (".png", ".gif", ".jpg", ".jpeg")
_MAPS = (".tmx", ".tmj")
SUFFIXES = (*_PICTURES, *_MAPS, ".tsx", ".tsj")
_PARTS = re.compile(rb'"([^"\0]{1,200}\.(?:tsx|tsj|png|gif|jpe?g))"', re.IGNORECASE)
_SLACK = 2  # seconds, since a copy or a checkout writes a folder's files in any order


def sources(folder: Path) -> list[Path]:
    """Return each file of `folder` that needs importing again."""
    paths = [path for path in game_files.walk(folder) if path.is_file()]
    parts = {path: _with_parts(path) for path in paths if path.suffix.lower() in _MAPS}
    of_maps = {part for each in parts.values() for part in each}
    found = []
    for path in paths:
        if path in parts:
            made, inputs = path.with_name(level_name(path, path.parent)), parts[path]
        elif path.suffix.lower() in _PICTURES and path.resolve() not in of_maps:
            made, inputs = path.with_suffix(".bmp"), [path]
        else:
            continue
        edited = max(each.stat().st_mtime for each in inputs)
        if made.is_file() and edited > made.stat().st_mtime + _SLACK:
            found.append(path)
    return found


def _with_parts(tiled_map: Path) -> list[Path]:
    """Return a map, its tilesets and their pictures."""
    found = [tiled_map.resolve()]
    for path in found:  # which grows
        if path.suffix.lower() not in _PICTURES:
            with open(path, "rb") as file:
                names = _PARTS.findall(file.read(16 * files.MB))
            named = {(path.parent / name.decode(errors="replace")).resolve() for name in names}
            found += [part for part in sorted(named) if part.is_file() and part not in found]
    return found

"""Hold a Tiled map to its limits before it is parsed, which would unpack all of it."""

import base64
import json
import zlib
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from host_sim import files
from host_sim.errors import UserError

MAX_SIDE = 512
MAX_LAYERS = 32
MAX_BYTES = 16 * files.MB

_MAX_LAYER_BYTES = 4 * MAX_SIDE**2
_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


def check(path: Path) -> None:
    """Raise a UserError past a limit. A file that is no map may raise any other error."""
    whole, *parts = _parts(files.read(path, MAX_BYTES, "a Tiled map"))
    if int(whole.get("infinite", 0)) or whole["orientation"] != "orthogonal":
        raise UserError(f"{path}: the map must be orthogonal, and not infinite")
    width, height = int(whole["width"]), int(whole["height"])
    if max(width, height) > MAX_SIDE:
        raise UserError(f"{path} is {width}x{height} tiles, and the limit is {MAX_SIDE} a side")
    layers = [part for part in parts if "data" in part]
    if len(layers) > MAX_LAYERS:
        raise UserError(f"{path} has {len(layers)} tile layers, and the limit is {MAX_LAYERS}")
    for layer in layers:
        if layer.get("compression") in ("zlib", "gzip"):
            packed = base64.b64decode(layer["data"])
            start = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(packed, _MAX_LAYER_BYTES + 1)
            if len(start) > _MAX_LAYER_BYTES:
                raise UserError(f"{path}: a layer holds more than its {width}x{height} tiles")
    for part in parts:
        if other := part.get("source" if "firstgid" in part else "template"):
            files.check_size(path.parent / other, MAX_BYTES, "a tileset or a template")


def _parts(data: bytes) -> list[dict[str, Any]]:
    """Return the keys of the map, and then those of each thing in it, from XML or from JSON."""
    if data.lstrip().startswith(b"<"):
        return [
            element.attrib | ({"data": element.text or ""} if element.tag == "data" else {})
            for element in ElementTree.fromstring(data).iter()
        ]
    parts: list[dict[str, Any]] = []

    def collect(part: dict[str, Any]) -> dict[str, Any]:
        parts.append(part)
        return part

    json.loads(data, object_hook=collect)
    return parts[::-1]

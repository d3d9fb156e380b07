"""Make the parts of a Tiled file fit for pytiled-parser, which takes only what Tiled saves today.

A part is an XML element or a JSON object. What old and hand-written files omit is filled in, and
what we have no use for is taken out, so that a fault in it does no harm.
"""

import base64
import zlib
from typing import Any
from xml.etree.ElementTree import Element

import zstandard

Part = Element | dict[str, Any]

_ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS


class TooManyTiles(Exception):
    """A layer's data unpacks to more than it has room for."""


def keys(part: Part) -> dict[str, Any]:
    """Return the attributes of a `part`, which may be changed in place."""
    return part if isinstance(part, dict) else part.attrib


def inside(part: Part, key: str, *tags: str) -> list[Part]:
    """Return the parts in a `part`: those under a `key` in JSON, or with the `tags` in XML."""
    if isinstance(part, dict):
        return list(part.get(key) or [])
    return [child for child in part if child.tag in tags]


def properties(part: Part) -> None:
    """Drop the empty properties of a `part`, and name the members of a class `outer.inner`."""
    if isinstance(part, dict):
        listed = part.get("properties") or []
        if isinstance(listed, dict):  # before Tiled 1.2
            types = part.get("propertytypes", {})
            listed = [{"name": n, "type": types.get(n), "value": v} for n, v in listed.items()]
        part["properties"] = _json_properties(listed, "")
    elif (group := part.find("properties")) is not None:
        group[:] = _xml_properties(group, "")


def _json_properties(listed: list[dict[str, Any]], prefix: str) -> list[dict[str, Any]]:
    kept = []
    for each in listed:
        name, value = prefix + each["name"], each.get("value")
        if isinstance(value, dict):
            members = [{"name": n, "value": v} for n, v in value.items()]
            kept += _json_properties(members, name + ".")
        elif value not in ("", None):
            kept.append({"name": name, "type": each.get("type"), "value": value})
    return kept


def _xml_properties(group: Element, prefix: str) -> list[Element]:
    kept = []
    for each in group.findall("property"):
        name = each.attrib["name"] = prefix + each.get("name", "")
        if each.get("type") == "object":
            each.set("type", "int")
        if (members := each.find("properties")) is not None:
            kept += _xml_properties(members, name + ".")
        elif each.get("value", each.text) and each.get("type") not in ("class", "list"):
            kept.append(each)
    return kept


def tileset(part: Part) -> None:
    """Mend a tileset. Every size that its pictures can tell is set to 0."""
    _fill(part, name="", spacing=0, margin=0)
    _whole(part, "tilewidth", "tileheight", "spacing", "margin")
    keys(part).update(tilecount=0, columns=0)
    _keep(part, "image", "tileoffset", "tile")
    if isinstance(part, dict):
        for unused in ("wangsets", "transformations", "grid", "properties"):
            part.pop(unused, None)
        _list_tiles(part)
        for each in (part.get("tileoffset") or {}, *part["tiles"]):
            _whole(each, "id", "x", "y", "width", "height")
            for frame in inside(each, "animation"):
                _whole(frame, "tileid")
    else:
        for image in part.iter("image"):
            if "source" not in image.attrib:
                raise ValueError("a tileset holds its picture, where it should name a file")
            image.attrib.update(width="0", height="0")
        for offset in part.iter("tileoffset"):
            _fill(offset, x=0, y=0)
    for tile in inside(part, "tiles", "tile"):
        _keep(tile, "image", "properties", "animation")
        keys(tile).pop("objectgroup", None)
        keys(tile).update(imagewidth=0, imageheight=0)
        properties(tile)


def _list_tiles(part: dict[str, Any]) -> None:
    """Before Tiled 1.2, JSON had the tiles by number, and their properties apart."""
    if not isinstance(tiles := part.get("tiles", {}), list):
        for number, values in part.get("tileproperties", {}).items():
            types = part.get("tilepropertytypes", {}).get(number, {})
            tiles.setdefault(number, {}).update(properties=values, propertytypes=types)
        part["tiles"] = [tile | {"id": number} for number, tile in tiles.items()]


def tile_layer(part: Part, width: int, height: int, room: int) -> None:
    """Mend a tile layer of a map of that `width` and `height`. It has `room` for so many tiles."""
    _fill(part, name="", opacity=1, visible=1, offsetx=0, offsety=0, width=width, height=height)
    _whole(part, "width", "height")
    _keep(part, "data")
    for unused in ("properties", "startx"):
        keys(part).pop(unused, None)
    data = part if isinstance(part, dict) else part.find("data")
    if data is None:
        return
    form = keys(data)
    encoding, compression = form.get("encoding"), form.pop("compression", "")
    form["compression"] = ""
    if encoding != "base64":
        form.pop("encoding", None)
    for block in inside(data, "chunks", "chunk") or [data]:
        _whole(block, "x", "y", "width", "height")
        text = block.get("data") if isinstance(block, dict) else block.text
        if encoding == "base64" and text and text.strip():
            unpacked = _unpacked(base64.b64decode(text), compression, 4 * room)
            room -= len(unpacked) // 4
            text = base64.b64encode(unpacked).decode()
        elif isinstance(block, Element):  # the oldest form has an element for each cell
            cells = ",".join(tile.get("gid", "0") for tile in block.findall("tile"))
            text = cells or (text or "").strip().rstrip(",")
        if isinstance(block, dict):
            block["data"] = text or None
        elif text or block is not data:
            block.text = text
        elif isinstance(part, Element):
            part.remove(block)


def _unpacked(data: bytes, compression: str, most: int) -> bytes:
    if compression == "zstd":
        data = zstandard.ZstdDecompressor().stream_reader(data).read(most + 1)
    elif compression:
        data = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(data, most + 1)
    if len(data) > most:
        raise TooManyTiles
    return data


def thing(part: Part) -> None:
    """Mend an object, apart from any template that it has."""
    keys(part).pop("template", None)
    _fill(part, id=0, x=0, y=0, width=0, height=0, rotation=0, visible=1, name="")
    _whole(part, "id")
    properties(part)
    if isinstance(part, Element):
        for shape in part.findall("*[@points]"):
            shape.set("points", " ".join(shape.attrib["points"].split()) or "0,0")


def _fill(part: Part, **defaults: object) -> None:
    for key, value in defaults.items():
        keys(part).setdefault(key, value)


def _whole(part: Part, *names: str) -> None:
    """The parser takes any value in JSON for a number."""
    keys(part).update({name: int(keys(part)[name]) for name in names if name in keys(part)})


def _keep(part: Part, *tags: str) -> None:
    if isinstance(part, Element):
        part[:] = [child for child in part if child.tag in tags]

"""Read a Tiled map, in XML or JSON, within its limits. pytiled-parser reads each of its parts."""

import codecs
import contextlib
import functools
import json
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import pytiled_parser.parsers.json.tiled_map
import pytiled_parser.parsers.tmx.tiled_map
from pytiled_parser import Color, Properties, TileLayer, Tileset
from pytiled_parser.tiled_object import TiledObject
from pytiled_parser.util import parse_color

from host_sim import files
from host_sim.convert.tiled import mend
from host_sim.convert.tiled.mend import Part, inside, keys
from host_sim.errors import UserError

MAX_SIDE = 512
MAX_LAYERS = 32
MAX_BYTES = 16 * files.MB

_ROOM = (MAX_SIDE + 32) ** 2  # an infinite layer is saved in chunks, which overhang it
_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")


@dataclass(eq=False)
class Source:
    """A tileset, in the file at `path`: its own, or the map's if it is `embedded` there."""

    path: Path
    embedded: Part | None = None

    @functools.cached_property
    def tileset(self) -> Tileset:
        """It is read only if the map uses it."""
        with _reading(self.path, "tileset"):
            part = _load(self.path, "tileset") if self.embedded is None else self.embedded
            mend.tileset(part)
            tileset: Tileset = _parser(part).tileset.parse(part, 1, "utf-8")
            if min(tileset.tile_width, tileset.tile_height) < 1 and tileset.image:
                raise UserError(f"{self.path}: the tileset has no tiles")
            if min(tileset.margin, tileset.spacing) < 0:
                raise ValueError("its margin or spacing is negative")
            return tileset


Sources = dict[int, Source]  # by the number that their first tile has


@dataclass(frozen=True)
class Look:
    """What a layer and the groups round it do to its content."""

    x: float = 0
    y: float = 0
    visible: bool = True
    blended: bool = False


@dataclass
class Thing:
    """An object, with what its template gives it. Its tile, if any, is a `gid` of `sources`."""

    shape: TiledObject
    look: Look
    gid: int
    sources: Sources


@dataclass
class Map:
    """What an import needs of a map. Its groups are dissolved, and layers are bottom first."""

    path: Path
    size: tuple[int, int] | None  # none if it is infinite
    tile: tuple[int, int]
    order: str
    background: Color
    properties: Properties
    sources: Sources
    layers: list[tuple[TileLayer, Look]] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read(path: Path) -> Map:
    """Return the map at `path`, or raise a UserError that says what is wrong with it."""
    with _reading(path, "map"):
        part = _load(path, "map")
        head = keys(part)
        if "width" not in head and "tilewidth" in head:
            raise UserError(f"{path} is a tileset: import a map that uses it")
        if (kind := head.get("orientation", "orthogonal")) != "orthogonal":
            kind = "isometric (staggered)" if kind == "staggered" else kind
            raise UserError(f"{path} is {kind}, and only an orthogonal map can be imported")
        size = None if int(head.get("infinite", 0)) else (int(head["width"]), int(head["height"]))
        if size:
            check_size(path, size)
        tile = int(head["tilewidth"]), int(head["tileheight"])
        if min(*tile, *size or ()) < 1:
            raise UserError(f"{path}: the map or its tiles have no size")
        background = parse_color(head.get("backgroundcolor") or "#000000")
        order = head.get("renderorder", "right-down")
        sources = dict(_source(path, each) for each in inside(part, "tilesets", "tileset"))
        tiled = Map(path, size, tile, order, background, _properties(part), sources)
        _add_layers(tiled, list(_layers(part, Look())))
        return tiled


def check_size(path: Path, size: tuple[int, int]) -> None:
    """Refuse the map at `path` if its `size`, in tiles, is past the limit."""
    if max(size) > MAX_SIDE:
        raise UserError(f"{path} is {size[0]}x{size[1]} tiles, and the limit is {MAX_SIDE} a side")


def beside(path: Path, name: object) -> Path:
    """Return the file that the one at `path` calls `name`, perhaps with Windows' backslashes."""
    return path.parent / str(name).replace("\\", "/")


@contextlib.contextmanager
def _reading(path: Path, kind: str) -> Iterator[None]:
    try:
        yield
    except UserError:
        raise
    except Exception as error:  # the parser has no error of its own for a wrong file
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise UserError(f"{path} is not a Tiled {kind} that can be read ({cause})") from None


def _load(path: Path, kind: str) -> Part:
    data = files.read(path, MAX_BYTES, f"a Tiled {kind}").removeprefix(codecs.BOM_UTF8).lstrip()
    part: Part = json.loads(data) if data.startswith(b"{") else ElementTree.fromstring(data)
    return part


def _parser(part: Part) -> Any:
    return pytiled_parser.parsers.json if isinstance(part, dict) else pytiled_parser.parsers.tmx


def _properties(part: Part) -> Properties:
    mend.properties(part)
    listed = part["properties"] if isinstance(part, dict) else part.find("properties")
    return {} if listed is None else dict(_parser(part).properties.parse(listed))


def _source(path: Path, part: Part) -> tuple[int, Source]:
    name = keys(part).get("source")
    source = Source(beside(path, name)) if name else Source(path, part)
    return int(keys(part).get("firstgid", 1)), source


def _layers(group: Part, outer: Look) -> Iterator[tuple[str, Part, Look]]:
    for part in inside(group, "layers", *_LAYER_TAGS):
        own = keys(part)
        opacity, tint = float(own.get("opacity", 1)), own.get("tintcolor", "").strip("#fF")
        look = Look(
            outer.x + float(own.get("offsetx", 0)),
            outer.y + float(own.get("offsety", 0)),
            outer.visible and bool(int(own.get("visible", 1))) and opacity > 0,
            outer.blended or opacity < 1 or bool(tint),
        )
        if not math.isfinite(look.x + look.y):
            raise ValueError("a layer's offset is not a number")
        kind = part.get("type", "tilelayer") if isinstance(part, dict) else part.tag
        if kind == "group":
            yield from _layers(part, look)
        else:
            yield "tilelayer" if kind == "layer" else kind, part, look


def _add_layers(tiled: Map, layers: list[tuple[str, Part, Look]]) -> None:
    path, (width, height) = tiled.path, tiled.size or (MAX_SIDE, MAX_SIDE)
    if (count := sum(kind == "tilelayer" for kind, _, _ in layers)) > MAX_LAYERS:
        raise UserError(f"{path} has {count} tile layers, and the limit is {MAX_LAYERS}")
    template = functools.cache(_template)
    for kind, part, look in layers:
        name = keys(part).get("name", "")
        if kind == "tilelayer":
            keys(part)["type"] = kind
            try:
                mend.tile_layer(part, width, height, width * height if tiled.size else _ROOM)
            except mend.TooManyTiles:
                raise UserError(
                    f"{path}: a layer holds more than its {width}x{height} tiles: '{name}'"
                ) from None
            tiled.layers.append((_parser(part).layer.parse(part, "utf-8"), look))
            if look.visible and look.blended:
                tiled.notes.append(f"Left out the opacity and tint of layer '{name}'.")
        elif kind == "objectgroup":
            for each in inside(part, "objects", "object"):
                base = keys(each).get("template")
                like = template(beside(path, base)) if base else None
                tiled.things.append(_thing(each, look, tiled.sources, like))
        elif look.visible and (keys(part).get("image") or inside(part, "", "image")):
            if keys(part).get("image") or keys(inside(part, "", "image")[0]).get("source"):
                tiled.notes.append(f"Left out the image layer '{name}': import its picture.")


def _template(path: Path) -> Thing:
    with _reading(path, "template"):
        whole = _load(path, "template")
        if isinstance(whole, dict):
            whole = {key: [value] for key, value in whole.items()}
        sources = dict(_source(path, each) for each in inside(whole, "tileset", "tileset"))
        return _thing(inside(whole, "object", "object")[0], Look(), sources, None)


def _thing(part: Part, look: Look, sources: Sources, template: Thing | None) -> Thing:
    given = set(keys(part))
    mend.thing(part)
    shape = _parser(part).tiled_object.parse(part, "utf-8")
    thing = Thing(shape, look, int(keys(part).get("gid", 0)), sources)
    if template:
        base = template.shape
        shape.properties = (base.properties or {}) | (shape.properties or {})
        shape.class_ = shape.class_ or base.class_
        for name, key in (("name", "name"), ("size", "width"), ("rotation", "rotation")):
            if key not in given:
                setattr(shape, name, getattr(base, name))
        for name in ("points", "text"):
            if hasattr(base, name) and not hasattr(shape, name):
                setattr(shape, name, getattr(base, name))
        if not thing.gid:
            thing.gid, thing.sources = template.gid, template.sources
    return thing

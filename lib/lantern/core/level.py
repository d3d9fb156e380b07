"""A Tiled map as `lantern import` writes it: its tiles, their properties and its objects."""

from __future__ import annotations

from lantern import core
from lantern.core import csv, toml
from lantern.core.actors import Actor
from lantern.core.tilemap import TileMap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.core.tilemap import Walker

SOLID = 1
PLATFORM = 2  # which stops only what falls on it
_HIDDEN = 256  # added to a tile that gives its properties, but is not drawn


class MapObject(Actor):
    """An object of a map, from the `values` of its table. As for any Actor, `x`, `y` is its centre.

    It has Tiled's `name`, `type` and `properties`, and its `tile`, or -1. A point is 1 by 1.
    """

    def __init__(self, values: dict[str, Any]) -> None:
        self.name: str = values.get("name", "")
        self.type: str = values.get("type", "")
        self.tile: int = values.get("tile", -1)
        self.properties: dict[str, Any] = {}
        width, height = values.get("width") or 1, values.get("height") or 1
        x, y = values.get("x", 0) + width // 2, values.get("y", 0) + height // 2
        self.width, self.height = width, height
        self.place(x, y)


class Level(TileMap):
    """The map whose TOML file is at `path`. Reading it is a transition.

    It is `width` by `height` pixels, and has `objects` and its own `properties`. Tiles with the
    property `solid` are walls, and those with `platform` can be stood on and jumped through.

        level = Level(game.folder + "maps/level1.toml")
        start = level.find("start")
    """

    def __init__(self, path: str) -> None:
        if core.before_import:
            core.before_import()
        self._name = path[path.rfind("/") + 1 :]
        self.properties: dict[str, Any] = {}
        self.objects: list[MapObject] = []
        self._of_tile: dict[int, dict[str, Any]] = {}
        head: dict[str, Any] = {}
        alike = head
        for name, values, _ in toml.tables(path):  # here, as a board's call stack is short
            if not name:
                head = values
            elif name == "properties":
                self.properties = values
            elif name.startswith("tile_") and name[5:].isdigit():
                alike = values if values != alike else alike  # neighbours often share one
                self._of_tile[int(name[5:])] = alike
            elif name.startswith("object_"):
                if not name.endswith("_properties"):
                    self.objects.append(MapObject(values))
                elif self.objects:
                    self.objects[-1].properties = values
        _check(path, head)
        folder = path[: path.rfind("/") + 1]
        self.tileset: str = head["tileset"]  # beside the map
        self.folder = folder
        self.background: int | None = head.get("background")
        self.shift = 4 if head["tile_size"] == 16 else 3  # pixel x is in column x >> shift
        # A cell holds a kind, which stands for a stack of tiles, bottom first. Kind 0 is empty.
        self.stacks: list[tuple[int, ...]] = [()]
        self._kinds: dict[int, int] = {}  # by the kind below and the top tile
        self._below = bytearray(1)
        self._of_kind: list[dict[str, Any]] = [{}]
        self._blocks = bytearray(1)
        self.changes, self.changed = 0, [0] * 8  # the latest cells, for the view
        super().__init__(head["columns"], head["rows"], self._blocks)
        for name in head.get("hidden_layers", ()):
            self._read_layer(folder + name, _HIDDEN)
        for name in head["layers"]:
            self._read_layer(folder + name, 0)
        self.width, self.height = self.columns << self.shift, self.rows << self.shift

    def find(self, word: str) -> MapObject:
        """Return the first object whose name or type is that `word`."""
        for thing in self.objects:
            if thing.name == word or thing.type == word:
                return thing
        known = ", ".join(sorted({thing.name or thing.type for thing in self.objects})) or "none"
        raise ValueError(
            "%s has no object with the name or type '%s': it has %s" % (self._name, word, known)
        )

    def find_all(self, word: str) -> list[MapObject]:
        """Return a new list of the objects whose name or type is that `word`."""
        return [thing for thing in self.objects if thing.name == word or thing.type == word]

    def has(self, x: int, y: int, name: str) -> Any:
        """Return the property of that `name` of the tiles at pixel `x`, `y`, or None.

        Where several layers have it, the top one counts.
        """
        cell = self._cell(x, y)
        return None if cell < 0 else self._of_kind[self.cells[cell]].get(name)

    def count(self, name: str) -> int:
        """Return how many cells have the property of that `name`. Call it as a level starts."""
        return sum(1 for kind in self.cells if self._of_kind[kind].get(name))

    def get(self, column: int, row: int) -> int:
        """Return the number of the top tile at `column`, `row`, or -1 if there is none."""
        stack = self.stacks[super().get(column, row)]
        return stack[-1] if stack else -1

    def take(self, x: int, y: int) -> None:
        """Take away the top tile at pixel `x`, `y`, if there is one."""
        cell = self._cell(x, y)
        if cell >= 0:
            self._change(cell, self._below[self.cells[cell]])

    def put(self, x: int, y: int, tile: int) -> None:
        """Lay a `tile` over those at pixel `x`, `y`. A stack new to the map is a transition."""
        if not 0 <= tile < 255:
            raise ValueError("a tile is from 0 to 254, not %d" % tile)
        cell = self._cell(x, y)
        if cell >= 0:
            if core.before_import and self.cells[cell] << 9 | tile not in self._kinds:
                core.before_import()
            self._change(cell, self._stack(self.cells[cell], tile))

    def block(self, column: int, row: int) -> int:
        """Return SOLID, PLATFORM or 0 for `column`, `row`. Only the map's sides are walls."""
        if not 0 <= column < self.columns:
            return SOLID
        return self._blocks[self.cells[row * self.columns + column]] if 0 <= row < self.rows else 0

    def fits(self, x: int, y: int, reach: int = 4) -> bool:
        """Return whether a box with that `reach` each way from `x`, `y` is on open ground."""
        if not (reach <= x <= self.width - reach and reach <= y <= self.height - reach):
            return False
        shift = self.shift
        for row in range(y - reach >> shift, (y + reach - 1 >> shift) + 1):
            for column in range(x - reach >> shift, (x + reach - 1 >> shift) + 1):
                if self._blocks[self.cells[row * self.columns + column]] == SOLID:
                    return False
        return True

    def _slide(self, body: Walker, dx: int, dy: int, reach: int) -> None:
        # Edge towards the nearest place from which the way is open.
        for far in range(1, reach + 3):
            for side in (-1, 1):
                across, down = (0, side) if dx else (side, 0)
                if self.fits(body.x + dx + across * far, body.y + dy + down * far, reach):
                    self._approach(body, across, down, reach)
                    return

    def _cell(self, x: int, y: int) -> int:
        inside = 0 <= x < self.width and 0 <= y < self.height
        return (y >> self.shift) * self.columns + (x >> self.shift) if inside else -1

    def _change(self, cell: int, kind: int) -> None:
        self.cells[cell] = kind
        self.changed[self.changes & 7] = cell
        self.changes += 1

    def _stack(self, below: int, tile: int) -> int:
        """Return the kind of cell that has a tile on top of another kind."""
        key = below << 9 | tile
        if key not in self._kinds:
            if len(self.stacks) == 256:
                raise ValueError(self._name + " has more than 255 different stacks of tiles")
            self._kinds[key] = len(self.stacks)
            self.stacks.append(self.stacks[below] + ((tile,) if tile < _HIDDEN else ()))
            self._below.append(below)
            found = self._of_kind[below]
            if tile & 255 in self._of_tile:
                own = self._of_tile[tile & 255]
                found = dict(list(found.items()) + list(own.items())) if found else own
            self._of_kind.append(found)
            self._blocks.append(
                SOLID if found.get("solid") else PLATFORM if found.get("platform") else 0
            )
        return self._kinds[key]

    def _read_layer(self, path: str, hidden: int) -> None:
        cells, kinds = self.cells, self._kinds
        tiles, columns = csv.layer(path, bytearray(b"\xff" * len(cells)), 255)
        if columns != self.columns:
            raise ValueError("%s: %d columns, but the map has %d" % (path, columns, self.columns))
        cell = 0
        for tile in tiles:
            if tile != 255:
                tile += hidden
                cells[cell] = kinds.get(cells[cell] << 9 | tile) or self._stack(cells[cell], tile)
            cell += 1  # noqa: SIM113 (enumerate allocates)


def _check(path: str, head: dict[str, Any]) -> None:
    for key in ("tileset", "layers", "columns", "rows"):
        if not head.get(key):
            raise ValueError("%s: it has no %s. Make it with lantern import" % (path, key))
    size = head.get("tile_size")
    if size not in (8, 16) or head.get("tile_height", size) != size:
        raise ValueError(path + ": its tiles must be 8x8 or 16x16")

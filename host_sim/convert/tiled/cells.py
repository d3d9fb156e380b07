"""What is in each cell of a map's layers. A tile that is off the grid is cut along its lines."""

import itertools
import math
from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from PIL import Image
from pytiled_parser import OrderedPair, Properties, TileLayer

from host_sim.convert.tiled.read import Look, Map, check_size
from host_sim.convert.tiled.tiles import Pictures, Tile
from host_sim.errors import UserError

MAX_TILES = 255

_MAX_CUTS = 1_000_000
_FAR = 1 << 30  # cells; no editor scrolls so far

# What a cell shows: tiles, bottom first, each with its x and y from the cell's corner.
Stack = tuple[tuple[Tile, int, int], ...]


def alone(tile: Tile) -> Stack:
    """Return the stack of one `tile` that fills its cell."""
    return ((tile, 0, 0),)


@dataclass
class Cells:
    """Each of the `layers` holds places in `stacks`, or -1. `origin` is Tiled's cell at 0, 0."""

    layers: list[np.ndarray]
    stacks: list[Stack]
    origin: tuple[int, int]
    size: tuple[int, int]


def picture(stack: Stack, pictures: Pictures) -> Image.Image:
    """Return what a `stack` looks like. A tile that is alone keeps its palette."""
    if stack == alone(stack[0][0]) and pictures.fills_a_cell(stack[0][0]):
        return pictures.of(stack[0][0])
    width, height = pictures.size
    cell = Image.new("RGBA", pictures.size)
    for tile, x, y in stack:
        cell.alpha_composite(
            pictures.of(tile).convert("RGBA").crop((-x, -y, width - x, height - y))
        )
    return cell


def properties(stack: Stack) -> Properties:
    """Return the properties of all the tiles in a `stack`. The topmost has the last word."""
    return {name: value for tile, _, _ in stack for name, value in tile.properties.items()}


def too_many(tiled: Map, count: int | str) -> UserError:
    """Return the error for a map that needs that `count` of tiles."""
    return UserError(
        f"{tiled.path} uses {count} different tiles, and the limit is {MAX_TILES}. Each way of "
        "flipping a tile counts, and so does each piece of one that is off the grid"
    )


def fill(tiled: Map, pictures: Pictures) -> Cells:
    """Return the cells of a map, whose tiles are in `pictures`."""
    return _Filler(tiled, pictures).fill()


class _Filler:
    def __init__(self, tiled: Map, pictures: Pictures) -> None:
        self._map, self._pictures = tiled, pictures
        self._stacks: list[Stack] = []
        self._places: dict[Stack, int] = {}
        self._looks: dict[tuple[bytes, str], int] = {}

    def fill(self) -> Cells:
        filled = [self._filled(layer, look) for layer, look in self._map.layers]
        origin, size = (0, 0), self._map.size
        if size is None:
            xs, ys, _ = np.concatenate([np.empty((3, 0), int), *filled], axis=1)
            size = 1, 1
            if len(xs):
                origin = int(xs.min()), int(ys.min())
                size = int(np.ptp(xs)) + 1, int(np.ptp(ys)) + 1
            check_size(self._map.path, size)
        layers = [np.full(size[::-1], -1) for _ in filled]
        for cells, (xs, ys, places) in zip(layers, filled):
            cells[ys - origin[1], xs - origin[0]] = places
        return Cells(layers, self._stacks, origin, size)

    def _filled(self, layer: TileLayer, look: Look) -> np.ndarray:
        """Return three rows: the x, the y and the stack of each cell that shows something."""
        xs, ys, gids = self._gids(layer)
        different, firsts, which = np.unique(gids, return_index=True, return_inverse=True)
        tiles = []
        for gid, first in zip(different.tolist(), firsts):
            if (tile := self._pictures.find(self._map.sources, gid)) is None:
                raise UserError(
                    f"{self._map.path}: the tile at {xs[first]}, {ys[first]} of layer "
                    f"'{layer.name}' is not in the tileset"
                )
            tiles.append(tile)
        shift = math.floor(look.x + 0.5), math.floor(look.y + 0.5)
        if shift == (0, 0) and all(map(self._pictures.fills_a_cell, tiles)):
            places = np.array([self._place(alone(tile)) for tile in tiles], int)
            return np.array([xs, ys, places[which]])
        across, down = (-1 if way in self._map.order else 1 for way in ("left", "up"))
        order = np.lexsort((xs * across, ys * down))
        placed = [(int(xs[i]), int(ys[i]), tiles[which[i]]) for i in order]
        cut = [(*cell, self._place(stack)) for cell, stack in self._cut(placed, shift).items()]
        return np.array([each for each in cut if each[2] >= 0], int).reshape(-1, 3).T

    def _gids(self, layer: TileLayer) -> np.ndarray:
        blocks = [(chunk.coordinates, chunk.size, chunk.data) for chunk in layer.chunks or []]
        if layer.data and layer.size:
            blocks.append((OrderedPair(0, 0), layer.size, layer.data))
        found = [np.empty((3, 0), int)]
        for corner, size, rows in blocks:
            width, height = map(int, size)
            name = f"{self._map.path}: layer '{layer.name}'"
            if len(rows) != height or any(len(row) != width for row in rows):
                raise UserError(f"{name} does not hold {width}x{height} tiles")
            gids = np.array(rows)
            if gids.dtype.kind != "i" or not all(abs(int(n)) < _FAR for n in corner):
                raise UserError(f"{name} holds something that is not a tile")
            ys, xs = np.nonzero(gids)
            found.append(np.array([xs + int(corner[0]), ys + int(corner[1]), gids[ys, xs]]))
        cells = np.concatenate(found, axis=1)
        if self._map.size:
            places = cells[:2].T
            cells = cells[:, ((places >= 0) & (places < self._map.size)).all(axis=1)]
        return cells

    def _cut(
        self, placed: list[tuple[int, int, Tile]], shift: tuple[int, int]
    ) -> dict[tuple[int, int], Stack]:
        (width, height), size = self._pictures.size, self._map.size
        stacks: defaultdict[tuple[int, int], Stack] = defaultdict(tuple)
        cuts = 0
        for column, row, tile in placed:
            image, (x, y) = self._pictures.of(tile), self._pictures.corner(tile)
            x, y = x + column * width + shift[0], y + row * height + shift[1]
            columns = range(x // width, (x + image.width - 1) // width + 1)
            rows = range(y // height, (y + image.height - 1) // height + 1)
            cuts += len(columns) * len(rows)
            if cuts > _MAX_CUTS or max(abs(x), abs(y)) > _FAR:
                raise UserError(f"{self._map.path}: its tiles lie too far off the grid to cut up")
            for cell in itertools.product(columns, rows):
                if not size or (0 <= cell[0] < size[0] and 0 <= cell[1] < size[1]):
                    stacks[cell] += ((tile, x - cell[0] * width, y - cell[1] * height),)
        return stacks

    def _place(self, stack: Stack) -> int:
        """Pieces that look and act the same share a place, and a clear piece has none."""
        if stack not in self._places:
            place = len(self._stacks)
            if stack != alone(stack[0][0]) or not self._pictures.fills_a_cell(stack[0][0]):
                image = picture(stack, self._pictures)
                look = image.tobytes(), repr(properties(stack))
                place = self._looks.setdefault(look, place) if image.getbbox() else -1
                if len(self._looks) > MAX_TILES:
                    raise too_many(self._map, f"more than {MAX_TILES}")
            if place == len(self._stacks):
                self._stacks.append(stack)
            self._places[stack] = place
        return self._places[stack]

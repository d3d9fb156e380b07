"""displayio.TileGrid and Group.

They only note what changed; `host_sim.screen.dirty` works out the rectangles from that. A
TileGrid has few attributes on purpose: on MicroPython it then takes about as much heap as the
board's own.
"""

from __future__ import annotations

from . import _check, _machine
from ._bitmap import Bitmap
from ._disk import DiskPixels, OnDiskBitmap
from ._shaders import ColorConverter, Palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Area = tuple[int, int, int, int]

# The bits of a layer's `_flags`.
FLIP_X = 1
FLIP_Y = 2
TRANSPOSE = 4
HIDDEN = 8
HIDDEN_BY_PARENT = 16
IN_GROUP = 32
MOVED = 64
FULL = 128  # all of it must be redrawn
SEEN_HIDDEN = 256  # a refresh has passed over it since it was hidden


def union(a: Area | None, b: Area | None) -> Area | None:
    if a is None or a[0] == a[2] or a[1] == a[3]:
        return b or a
    if b is None or b[0] == b[2] or b[1] == b[3]:
        return a
    return (min(a[0], b[0]), min(a[1], b[1]), max(a[2], b[2]), max(a[3], b[3]))


def _pixels(bitmap: Any) -> Bitmap:
    if isinstance(bitmap, OnDiskBitmap):
        return bitmap._pixels
    if not isinstance(bitmap, Bitmap):
        raise TypeError("unsupported bitmap type")
    return bitmap


def _shader(shader: Any) -> Any:
    if not (isinstance(shader, Palette) or isinstance(shader, ColorConverter)):  # noqa: SIM101
        raise TypeError("unsupported pixel_shader type")
    return shader


class _Layer:
    __slots__ = ("_flags", "_layer_x", "_layer_y")

    _flags: int
    _layer_x: int
    _layer_y: int

    def _moved(self) -> None:
        raise NotImplementedError

    # A board takes 4.3 to 4.8 microseconds for these. Ordinary Python is charged part of that.
    @property
    def x(self) -> int:
        _machine.machine.charge("displayio", 2900)
        return self._layer_x

    @x.setter
    def x(self, x: int) -> None:
        _machine.machine.charge("displayio", 2500)
        if x != self._layer_x or type(x) is not int:
            self._layer_x = _check.int16(x)
            self._moved()

    @property
    def y(self) -> int:
        _machine.machine.charge("displayio", 2900)
        return self._layer_y

    @y.setter
    def y(self, y: int) -> None:
        _machine.machine.charge("displayio", 2500)
        if y != self._layer_y or type(y) is not int:
            self._layer_y = _check.int16(y)
            self._moved()


class TileGrid(_Layer):
    __slots__ = ("_bitmap", "_cell", "_dirty", "_drawn", "_shader", "_shape", "_tiles")

    def __init__(
        self,
        bitmap: Bitmap,
        *,
        pixel_shader: Any,
        width: int = 1,
        height: int = 1,
        tile_width: int = 0,
        tile_height: int = 0,
        default_tile: int = 0,
        x: int = 0,
        y: int = 0,
    ) -> None:
        _machine.machine.charge("displayio", 60000)
        self._layer_x, self._layer_y = _check.int16(x), _check.int16(y)
        self._shape = (_check.integer(width) & 0x7FFF) << 15 | _check.integer(height) & 0x7FFF
        tile_width, tile_height = _check.integer(tile_width), _check.integer(tile_height)
        _check.integer(default_tile)
        self._bitmap = bitmap = _pixels(bitmap)
        self._shader = _shader(pixel_shader)
        tile_width = tile_width & 0xFFFF or bitmap._width
        tile_height = tile_height & 0xFFFF or bitmap._height
        if tile_width and bitmap._width % tile_width:
            raise ValueError("Tile width must exactly divide bitmap width")
        if tile_height and bitmap._height % tile_height:
            raise ValueError("Tile height must exactly divide bitmap height")
        self._cell = (tile_width or 1) << 15 | (tile_height or 1)
        # One cell's tile is kept as a plain integer, as the board keeps it inline.
        self._tiles: Any = default_tile & (0xFFFF if self._count() > 255 else 0xFF)
        if width * height != 1:
            tiles: Any = (
                [0] * (width * height) if self._count() > 255 else bytearray(width * height)
            )
            for cell in range(len(tiles)):
                tiles[cell] = self._tiles
            self._tiles = tiles
        self._flags = 0
        self._drawn: Area | None = None  # where it was last drawn
        self._dirty: Area | None = None  # the box around the tiles assigned since

    def _count(self) -> int:
        cell, bitmap = self._cell, self._bitmap
        return bitmap._width // (cell >> 15) * (bitmap._height // (cell & 0x7FFF))

    def _moved(self) -> None:
        self._flags |= MOVED

    def _set_hidden(self, bit: int, hidden: object) -> None:
        self._flags &= ~SEEN_HIDDEN
        self._flags = self._flags | bit if hidden else self._flags & ~bit | FULL

    def _set_flag(self, bit: int, value: object, effect: int) -> None:
        _machine.machine.charge("displayio", 2500)
        if bool(value) != bool(self._flags & bit):
            self._flags = self._flags ^ bit | effect

    def _previous_area(self) -> Area | None:
        return self._drawn

    @property
    def hidden(self) -> bool:
        _machine.machine.charge("displayio", 2900)
        return self._flags & HIDDEN != 0

    @hidden.setter
    def hidden(self, hidden: object) -> None:
        _machine.machine.charge("displayio", 2500)
        self._set_hidden(HIDDEN, hidden)

    @property
    def flip_x(self) -> bool:
        return self._flags & FLIP_X != 0

    @flip_x.setter
    def flip_x(self, flip: object) -> None:
        self._set_flag(FLIP_X, flip, FULL)

    @property
    def flip_y(self) -> bool:
        return self._flags & FLIP_Y != 0

    @flip_y.setter
    def flip_y(self, flip: object) -> None:
        self._set_flag(FLIP_Y, flip, FULL)

    @property
    def transpose_xy(self) -> bool:
        return self._flags & TRANSPOSE != 0

    @transpose_xy.setter
    def transpose_xy(self, transpose: object) -> None:
        square = self.width * self.tile_width == self.height * self.tile_height
        self._set_flag(TRANSPOSE, transpose, FULL if square else MOVED)

    @property
    def width(self) -> int:
        return self._shape >> 15

    @property
    def height(self) -> int:
        return self._shape & 0x7FFF

    @property
    def tile_width(self) -> int:
        return self._cell >> 15

    @property
    def tile_height(self) -> int:
        return self._cell & 0x7FFF

    @property
    def pixel_shader(self) -> Any:
        return self._shader

    @pixel_shader.setter
    def pixel_shader(self, shader: Any) -> None:
        self._shader = _shader(shader)
        self._flags |= FULL

    @property
    def bitmap(self) -> Any:
        return self._bitmap._owner if isinstance(self._bitmap, DiskPixels) else self._bitmap

    @bitmap.setter
    def bitmap(self, bitmap: Bitmap) -> None:
        bitmap = _pixels(bitmap)
        if bitmap._width != self._bitmap._width or bitmap._height != self._bitmap._height:
            raise ValueError("New bitmap must be same size as old bitmap")
        self._bitmap = bitmap
        self._flags |= FULL

    def contains(self, touch: tuple[int, int, int]) -> bool:
        x, y, _ = touch
        return (
            0 <= x - self._layer_x < self.width * self.tile_width
            and 0 <= y - self._layer_y < self.height * self.tile_height
        )

    def _place(self, index: Any) -> int:
        width, height = self._shape >> 15, self._shape & 0x7FFF
        if type(index) is int:
            if 0 <= index < width * height:
                return index
        else:
            x, y = _check.pair(index)
            x, y = _check.integer(x) & 0xFFFF, _check.integer(y) & 0xFFFF
            if x < width and y < height:
                return int(y * width + x)
        raise IndexError("Tile index out of bounds")

    def __getitem__(self, index: Any) -> int:
        _machine.machine.charge("displayio", 2300)
        place, tiles = self._place(index), self._tiles
        tile: int = tiles if isinstance(tiles, int) else tiles[place]
        return tile

    def __setitem__(self, index: Any, tile: int) -> None:
        _machine.machine.charge("displayio", 2300)
        place = self._place(index)
        tile = _check.in_range(tile, 0, self._count() - 1, "tile")
        if isinstance(self._tiles, int):
            self._tiles = tile
        else:
            self._tiles[place] = tile
        if self._drawn:
            width, height = self._cell >> 15, self._cell & 0x7FFF
            x, y = place % self.width * width, place // self.width * height
            self._dirty = union(self._dirty, (x, y, x + width, y + height))

    def __iter__(self) -> Any:
        raise TypeError("'TileGrid' object isn't iterable")


class Group(_Layer):
    # The names are odd so that they do not clash with those of subclasses such as Label.
    __slots__ = ("_layer_scale", "_members", "_removed")

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        _machine.machine.charge("displayio", 25000)
        self._layer_x, self._layer_y = _check.int16(x), _check.int16(y)
        self._layer_scale = _check.in_range(scale, 1, 32767, "scale")
        self._flags = 0
        self._members: list[Any] = []
        self._removed: Area | None = None  # the box around layers taken out since the last refresh

    def _moved(self) -> None:
        for layer in self._members:
            layer._moved()

    def _set_hidden(self, bit: int, hidden: object) -> None:
        if bool(hidden) != bool(self._flags & bit):
            self._flags ^= bit
            if not self._flags & (HIDDEN | HIDDEN_BY_PARENT) & ~bit:
                for layer in self._members:
                    layer._set_hidden(HIDDEN_BY_PARENT, hidden)

    def _previous_area(self) -> Area | None:
        area = self._removed
        for layer in self._members:
            area = union(area, layer._previous_area())
        return area

    @property
    def hidden(self) -> bool:
        _machine.machine.charge("displayio", 2900)
        return self._flags & HIDDEN != 0

    @hidden.setter
    def hidden(self, hidden: object) -> None:
        _machine.machine.charge("displayio", 2500)
        self._set_hidden(HIDDEN, hidden)

    @property
    def scale(self) -> int:
        return self._layer_scale

    @scale.setter
    def scale(self, scale: int) -> None:
        if _check.in_range(scale, 1, 32767, "scale") != self._layer_scale:
            self._layer_scale = scale
            self._moved()

    def _adopt(self, layer: Any) -> None:
        _machine.machine.charge("displayio", 10000)
        if not isinstance(layer, _Layer):
            raise ValueError("Layer must be a Group or TileGrid subclass")
        if layer._flags & IN_GROUP:
            raise ValueError("Layer already in a group")
        layer._flags |= IN_GROUP
        layer._moved()
        layer._set_hidden(HIDDEN_BY_PARENT, self._flags & (HIDDEN | HIDDEN_BY_PARENT))  # type: ignore[attr-defined]

    def _disown(self, layer: Any) -> None:
        layer._flags &= ~IN_GROUP
        self._removed = union(self._removed, layer._previous_area())

    def _position(self, index: Any) -> int:
        if isinstance(index, slice):
            raise NotImplementedError("Slices not supported")
        return _check.index(index, len(self._members), "Group")

    def append(self, layer: Any) -> None:
        self._adopt(layer)
        self._members.append(layer)

    def insert(self, index: int, layer: Any) -> None:
        if not (isinstance(index, int) and index == len(self._members)):
            index = self._position(index)
        self._adopt(layer)
        self._members.insert(index, layer)

    def index(self, layer: Any) -> int:
        if layer not in self._members:
            raise ValueError("object not in sequence")
        return self._members.index(layer)

    def pop(self, i: int = -1) -> Any:
        layer = self._members.pop(self._position(_check.integer(i)))
        self._disown(layer)
        return layer

    def remove(self, layer: Any) -> None:
        self.pop(self.index(layer))

    def sort(self, *, key: Any = None, reverse: bool = False) -> None:
        self._members.sort(key=key, reverse=reverse)

    def __len__(self) -> int:
        return len(self._members)

    def __getitem__(self, index: int) -> Any:
        return self._members[self._position(index)]

    def __setitem__(self, index: int, layer: Any) -> None:
        index = self._position(index)
        self._adopt(layer)
        self._disown(self._members[index])
        self._members[index] = layer

    def __delitem__(self, index: int) -> None:
        self.pop(self._position(index))

"""displayio.TileGrid and Group.

They only note what changed; `host_sim.screen.dirty` works out the rectangles from that. A
TileGrid has few attributes on purpose: on MicroPython it then takes about as much heap as the
board's own.

On a board these are C, which sees nothing that a subclass adds or replaces. So the simulator uses
only their private names, and those start with `_c_` or `_layer_`, as a subclass's will not.
"""

from __future__ import annotations

from . import _check, _machine
from ._bitmap import Bitmap, union
from ._disk import DiskPixels, OnDiskBitmap
from ._shaders import ColorConverter, Palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._bitmap import Area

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
SHAPE = 512  # it is one of vectorio's, which places itself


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
    __slots__ = ("_c_flags", "_layer_x", "_layer_y")

    _c_flags: int
    _layer_x: int
    _layer_y: int

    def _c_moved(self) -> None:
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
            self._c_moved()

    @property
    def y(self) -> int:
        _machine.machine.charge("displayio", 2900)
        return self._layer_y

    @y.setter
    def y(self, y: int) -> None:
        _machine.machine.charge("displayio", 2500)
        if y != self._layer_y or type(y) is not int:
            self._layer_y = _check.int16(y)
            self._c_moved()


class TileGrid(_Layer):
    __slots__ = (
        "_c_bitmap",
        "_c_cell",
        "_c_dirty",
        "_c_drawn",
        "_c_shader",
        "_c_shape",
        "_c_tiles",
    )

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
        self._layer_x, self._layer_y = _check.int16(x), _check.int16(y)
        self._c_shape = (_check.integer(width) & 0x7FFF) << 15 | _check.integer(height) & 0x7FFF
        _machine.machine.allocate()
        _machine.machine.charge("displayio", 68000 + 400 * width * height)
        tile_width, tile_height = _check.integer(tile_width), _check.integer(tile_height)
        _check.integer(default_tile)
        self._c_bitmap = bitmap = _pixels(bitmap)
        self._c_shader = _shader(pixel_shader)
        tile_width = tile_width & 0xFFFF or bitmap._width
        tile_height = tile_height & 0xFFFF or bitmap._height
        if tile_width and bitmap._width % tile_width:
            raise ValueError("Tile width must exactly divide bitmap width")
        if tile_height and bitmap._height % tile_height:
            raise ValueError("Tile height must exactly divide bitmap height")
        self._c_cell = (tile_width or 1) << 15 | (tile_height or 1)
        # One cell's tile is kept as a plain integer, as the board keeps it inline.
        self._c_tiles: Any = default_tile & (0xFFFF if self._c_count() > 255 else 0xFF)
        if width * height != 1:
            tiles: Any = (
                [0] * (width * height) if self._c_count() > 255 else bytearray(width * height)
            )
            for cell in range(len(tiles)):
                tiles[cell] = self._c_tiles
            self._c_tiles = tiles
        self._c_flags = 0
        self._c_drawn: Area | None = None  # where it was last drawn
        self._c_dirty: Area | None = None  # the box around the tiles assigned since

    def _c_width(self) -> int:
        """In pixels."""
        return (self._c_shape >> 15) * (self._c_cell >> 15)

    def _c_height(self) -> int:
        return (self._c_shape & 0x7FFF) * (self._c_cell & 0x7FFF)

    def _c_count(self) -> int:
        cell, bitmap = self._c_cell, self._c_bitmap
        return bitmap._width // (cell >> 15) * (bitmap._height // (cell & 0x7FFF))

    def _c_moved(self) -> None:
        self._c_flags |= MOVED

    def _c_set_hidden(self, bit: int, hidden: object) -> None:
        self._c_flags &= ~SEEN_HIDDEN
        self._c_flags = self._c_flags | bit if hidden else self._c_flags & ~bit | FULL

    def _c_set_flag(self, bit: int, value: object, effect: int) -> None:
        _machine.machine.charge("displayio", 2500)
        if bool(value) != bool(self._c_flags & bit):
            self._c_flags = self._c_flags ^ bit | effect

    def _c_previous_area(self) -> Area | None:
        return self._c_drawn

    @property
    def hidden(self) -> bool:
        _machine.machine.charge("displayio", 2900)
        return self._c_flags & HIDDEN != 0

    @hidden.setter
    def hidden(self, hidden: object) -> None:
        _machine.machine.charge("displayio", 2500)
        self._c_set_hidden(HIDDEN, hidden)

    @property
    def flip_x(self) -> bool:
        return self._c_flags & FLIP_X != 0

    @flip_x.setter
    def flip_x(self, flip: object) -> None:
        self._c_set_flag(FLIP_X, flip, FULL)

    @property
    def flip_y(self) -> bool:
        return self._c_flags & FLIP_Y != 0

    @flip_y.setter
    def flip_y(self, flip: object) -> None:
        self._c_set_flag(FLIP_Y, flip, FULL)

    @property
    def transpose_xy(self) -> bool:
        return self._c_flags & TRANSPOSE != 0

    @transpose_xy.setter
    def transpose_xy(self, transpose: object) -> None:
        square = self._c_width() == self._c_height()
        self._c_set_flag(TRANSPOSE, transpose, FULL if square else MOVED)

    @property
    def width(self) -> int:
        return self._c_shape >> 15

    @property
    def height(self) -> int:
        return self._c_shape & 0x7FFF

    @property
    def tile_width(self) -> int:
        return self._c_cell >> 15

    @property
    def tile_height(self) -> int:
        return self._c_cell & 0x7FFF

    @property
    def pixel_shader(self) -> Any:
        return self._c_shader

    @pixel_shader.setter
    def pixel_shader(self, shader: Any) -> None:
        self._c_shader = _shader(shader)
        self._c_flags |= FULL

    @property
    def bitmap(self) -> Any:
        return self._c_bitmap._owner if isinstance(self._c_bitmap, DiskPixels) else self._c_bitmap

    @bitmap.setter
    def bitmap(self, bitmap: Bitmap) -> None:
        bitmap = _pixels(bitmap)
        if bitmap._width != self._c_bitmap._width or bitmap._height != self._c_bitmap._height:
            raise ValueError("New bitmap must be same size as old bitmap")
        self._c_bitmap = bitmap
        self._c_flags |= FULL

    def contains(self, touch: tuple[int, int, int]) -> bool:
        x, y, _ = touch
        return (
            0 <= x - self._layer_x < self._c_width() and 0 <= y - self._layer_y < self._c_height()
        )

    def _c_place(self, index: Any) -> int:
        width, height = self._c_shape >> 15, self._c_shape & 0x7FFF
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
        place, tiles = self._c_place(index), self._c_tiles
        tile: int = tiles if isinstance(tiles, int) else tiles[place]
        return tile

    def __setitem__(self, index: Any, tile: int) -> None:
        _machine.machine.charge("displayio", 2300)
        place = self._c_place(index)
        tile = _check.in_range(tile, 0, self._c_count() - 1, "tile")
        if isinstance(self._c_tiles, int):
            self._c_tiles = tile
        else:
            self._c_tiles[place] = tile
        if self._c_drawn:
            width, height = self._c_cell >> 15, self._c_cell & 0x7FFF
            columns = self._c_shape >> 15
            x, y = place % columns * width, place // columns * height
            self._c_dirty = union(self._c_dirty, (x, y, x + width, y + height))

    def __iter__(self) -> Any:
        raise TypeError("'TileGrid' object isn't iterable")


class Group(_Layer):
    __slots__ = ("_c_members", "_c_removed", "_layer_scale")

    def __init__(self, *, scale: int = 1, x: int = 0, y: int = 0) -> None:
        _machine.machine.charge("displayio", 25000)
        self._layer_x, self._layer_y = _check.int16(x), _check.int16(y)
        self._layer_scale = _check.in_range(scale, 1, 32767, "scale")
        self._c_flags = 0
        self._c_members: list[Any] = []
        # The box around the layers that were taken out since the last refresh.
        self._c_removed: Area | None = None

    def _c_moved(self) -> None:
        for layer in self._c_members:
            layer._c_moved()

    def _c_set_hidden(self, bit: int, hidden: object) -> None:
        if bool(hidden) != bool(self._c_flags & bit):
            self._c_flags ^= bit
            if not self._c_flags & (HIDDEN | HIDDEN_BY_PARENT) & ~bit:
                for layer in self._c_members:
                    layer._c_set_hidden(HIDDEN_BY_PARENT, hidden)

    def _c_previous_area(self) -> Area | None:
        area = self._c_removed
        for layer in self._c_members:
            area = union(area, layer._c_previous_area())
        return area

    @property
    def hidden(self) -> bool:
        _machine.machine.charge("displayio", 2900)
        return self._c_flags & HIDDEN != 0

    @hidden.setter
    def hidden(self, hidden: object) -> None:
        _machine.machine.charge("displayio", 2500)
        self._c_set_hidden(HIDDEN, hidden)

    @property
    def scale(self) -> int:
        return self._layer_scale

    @scale.setter
    def scale(self, scale: int) -> None:
        if _check.in_range(scale, 1, 32767, "scale") != self._layer_scale:
            self._layer_scale = scale
            self._c_moved()

    def _c_adopt(self, layer: Any) -> None:
        _machine.machine.charge("displayio", 10000)
        if not isinstance(layer, _Layer):
            raise ValueError("Layer must be a Group or TileGrid subclass")
        if layer._c_flags & IN_GROUP:
            raise ValueError("Layer already in a group")
        layer._c_flags |= IN_GROUP
        layer._c_moved()
        layer._c_set_hidden(HIDDEN_BY_PARENT, self._c_flags & (HIDDEN | HIDDEN_BY_PARENT))  # type: ignore[attr-defined]

    def _c_disown(self, layer: Any) -> None:
        layer._c_flags &= ~IN_GROUP
        self._c_removed = union(self._c_removed, layer._c_previous_area())

    def _c_position(self, index: Any) -> int:
        if isinstance(index, slice):
            raise NotImplementedError("Slices not supported")
        return _check.index(index, len(self._c_members), "Group")

    def append(self, layer: Any) -> None:
        self._c_adopt(layer)
        self._c_members.append(layer)

    def insert(self, index: int, layer: Any) -> None:
        if not (isinstance(index, int) and index == len(self._c_members)):
            index = self._c_position(index)
        self._c_adopt(layer)
        self._c_members.insert(index, layer)

    def index(self, layer: Any) -> int:
        if layer not in self._c_members:
            raise ValueError("object not in sequence")
        return self._c_members.index(layer)

    def pop(self, i: int = -1) -> Any:
        layer = self._c_members.pop(self._c_position(_check.integer(i)))
        self._c_disown(layer)
        return layer

    def remove(self, layer: Any) -> None:
        Group.pop(self, Group.index(self, layer))

    def sort(self, *, key: Any = None, reverse: bool = False) -> None:
        self._c_members.sort(key=key, reverse=reverse)

    def __len__(self) -> int:
        return len(self._c_members)

    def __getitem__(self, index: int) -> Any:
        return self._c_members[self._c_position(index)]

    def __setitem__(self, index: int, layer: Any) -> None:
        index = self._c_position(index)
        self._c_adopt(layer)
        self._c_disown(self._c_members[index])
        self._c_members[index] = layer

    def __delitem__(self, index: int) -> None:
        Group.pop(self, self._c_position(index))

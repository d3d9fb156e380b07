"""Circles, rectangles and polygons.

Each draws the part of itself that can be on the screen into a TileGrid of its own, which takes its
place in a refresh. As on a board, a group's scale moves a shape but does not enlarge it, and a
transparent colour comes out black.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from host_sim.circuitpython import _check, _machine
from host_sim.circuitpython._bitmap import Bitmap
from host_sim.circuitpython._disk import DiskPixels
from host_sim.circuitpython._layers import HIDDEN, SHAPE, TileGrid, _Layer, _shader
from host_sim.circuitpython._shaders import CLEAR, Palette
from host_sim.screen.dirty import Area, Placed
from host_sim.screen.painter import to_rgb888

__all__ = ["Circle", "Polygon", "Rectangle"]

Coordinates = NDArray[np.int64]


def _short(value: Any, name: str) -> int:
    return _check.in_range(value, -32768, 32767, name)


def _positive(value: Any, name: str) -> int:
    if _check.integer(value) < 1:
        raise ValueError(f"{name} must be >= 1")
    return _check.int16(value)


class _Shape(_Layer):
    """`_c_form` holds a subclass's measures."""

    __slots__ = ("_c_color", "_c_form", "_c_grid", "_c_ink", "_c_made", "_c_origin", "_c_shader")

    def __init__(self, form: Any, shader: Any, x: int, y: int, color_index: int) -> None:
        self._c_form = form
        self._c_shader = _shader(shader)
        self._layer_x, self._layer_y = _short(x, "x"), _short(y, "y")
        self._c_color = _check.integer(color_index) & 0xFFFF
        self._c_flags = SHAPE
        self._c_origin = (0, 0, 1)  # its group's place and scale, at the last refresh
        self._c_made: object = None  # what the grid's pixels were made from
        self._c_ink = Palette(2)
        self._c_ink.make_transparent(0)
        self._c_grid = TileGrid(Bitmap(1, 1, 2), pixel_shader=self._c_ink)
        self._c_grid._c_bitmap = pixels = DiskPixels(1, 1, 2)
        pixels._owner = self  # type: ignore[assignment]

    def _c_bounds(self) -> Area:
        raise NotImplementedError

    def _c_covers(self, x: Coordinates, y: Coordinates) -> Any:
        raise NotImplementedError

    def _c_moved(self) -> None:
        self._c_grid._c_moved()

    def _c_set_hidden(self, bit: int, hidden: object) -> None:
        self._c_grid._c_set_hidden(bit, hidden)

    def _c_previous_area(self) -> Area | None:
        return self._c_grid._c_drawn

    def _c_placed(self, left: int, top: int, scale: int) -> Placed:
        self._c_origin = (left, top, scale)
        x, y = left + self._layer_x * scale, top + self._layer_y * scale
        reach = max(_machine.machine.spec.width, _machine.machine.spec.height)
        x1, y1, x2, y2 = self._c_bounds()
        x1, y1, x2, y2 = max(x1, -x), max(y1, -y), min(x2, reach - x), min(y2, reach - y)
        if x1 >= x2 or y1 >= y2:
            x1, y1, x2, y2 = -x - 1, -y - 1, -x, -y  # one pixel, off the screen
        if self._c_made != (made := (self._c_form, x1, y1, x2, y2)):
            self._c_made = made
            rows, columns = np.mgrid[y1:y2, x1:x2]
            pixels: Any = self._c_grid._c_bitmap
            pixels._values = self._c_covers(columns, rows).astype(np.uint8)
            pixels._height, pixels._width = rows.shape
            pixels._version += 1
            self._c_grid._c_cell = (x2 - x1) << 15 | y2 - y1
            self._c_moved()
        if self._c_ink._colors[1] != (color := self._c_shade()):
            self._c_ink._store(1, color)
        return (self._c_grid, (x + x1, y + y1, x + x2, y + y2), 1)

    def _c_shade(self) -> int:
        shader, index = self._c_shader, self._c_color
        if isinstance(shader, Palette):
            entry = shader._colors[index] if index < len(shader._colors) else CLEAR
            return entry if entry < CLEAR else 0
        return 0 if index == shader._clear else int(to_rgb888(np.array(index), shader._space))

    def contains(self, x: int, y: int) -> bool:
        left, top, scale = self._c_origin
        x = _short(x, "x") - left - self._layer_x * scale
        y = _short(y, "y") - top - self._layer_y * scale
        return bool(self._c_covers(np.array(x), np.array(y)))

    @property
    def location(self) -> tuple[int, int]:
        return (self._layer_x, self._layer_y)

    @location.setter
    def location(self, location: Any) -> None:
        x, y = _check.pair(location)
        self.x, self.y = _short(x, "x"), _short(y, "y")

    @property
    def hidden(self) -> bool:
        return bool(self._c_grid._c_flags & HIDDEN)

    @hidden.setter
    def hidden(self, hidden: object) -> None:
        self._c_set_hidden(HIDDEN, hidden)

    @property
    def color_index(self) -> int:
        return self._c_color

    @color_index.setter
    def color_index(self, index: int) -> None:
        self._c_color = _check.integer(index) & 0xFFFF

    @property
    def pixel_shader(self) -> Any:
        return self._c_shader

    @pixel_shader.setter
    def pixel_shader(self, shader: Any) -> None:
        self._c_shader = _shader(shader)


class Circle(_Shape):
    __slots__ = ()

    def __init__(
        self, *, pixel_shader: Any, radius: int, x: int = 0, y: int = 0, color_index: int = 0
    ) -> None:
        super().__init__(_positive(radius, "radius"), pixel_shader, x, y, color_index)

    @property
    def radius(self) -> int:
        return int(self._c_form)

    @radius.setter
    def radius(self, radius: int) -> None:
        self._c_form = abs(_check.int16(radius))

    def _c_bounds(self) -> Area:
        reach = self._c_form + 1
        return (-reach, -reach, reach, reach)

    def _c_covers(self, x: Coordinates, y: Coordinates) -> Any:
        return x * x + y * y <= self._c_form**2


class Rectangle(_Shape):
    __slots__ = ()

    def __init__(
        self,
        *,
        pixel_shader: Any,
        width: int,
        height: int,
        x: int = 0,
        y: int = 0,
        color_index: int = 0,
    ) -> None:
        size = (_positive(width, "width"), _positive(height, "height"))
        super().__init__(size, pixel_shader, x, y, color_index)

    @property
    def width(self) -> int:
        return int(self._c_form[0])

    @width.setter
    def width(self, width: int) -> None:
        self._c_form = (abs(_check.int16(width)), self._c_form[1])

    @property
    def height(self) -> int:
        return int(self._c_form[1])

    @height.setter
    def height(self, height: int) -> None:
        self._c_form = (self._c_form[0], abs(_check.int16(height)))

    def _c_bounds(self) -> Area:
        return (0, 0, self._c_form[0], self._c_form[1])

    def _c_covers(self, x: Coordinates, y: Coordinates) -> Any:
        return (x >= 0) & (y >= 0) & (x < self._c_form[0]) & (y < self._c_form[1])


def _corners(points: Any) -> tuple[tuple[int, int], ...]:
    _check.of_type(points, list, "points")
    if len(points) < 3:
        raise TypeError("Polygon needs at least 3 points")
    for point in points:
        _check.of_type(point, tuple, "point")
        if len(point) != 2:
            raise ValueError("point length must be 2")
    return tuple((_short(x, "x"), _short(y, "y")) for x, y in points)


class Polygon(_Shape):
    __slots__ = ()

    def __init__(
        self, *, pixel_shader: Any, points: Any, x: int = 0, y: int = 0, color_index: int = 0
    ) -> None:
        super().__init__(_corners(points), pixel_shader, x, y, color_index)

    @property
    def points(self) -> list[tuple[int, int]]:
        return list(self._c_form)

    @points.setter
    def points(self, points: Any) -> None:
        self._c_form = _corners(points)

    def _c_bounds(self) -> Area:
        xs, ys = zip(*self._c_form)
        return (min(xs), min(ys), max(xs), max(ys))

    def _c_covers(self, x: Coordinates, y: Coordinates) -> Any:
        """Inside is where the edges to the right that go down do not cancel those that go up."""
        winding = np.zeros(x.shape, np.int64)
        for start, end in zip(self._c_form, (*self._c_form[1:], self._c_form[0])):
            (x1, y1), (x2, y2) = sorted((start, end), key=lambda point: point[1])
            crosses = (y1 <= y) & (y < y2) & ((x - x1) * (y2 - y1) < (y - y1) * (x2 - x1))
            winding += crosses * (1 if start[1] < end[1] else -1)
        return winding != 0

"""The native part of `stage`: it composes layers straight onto the panel, without displayio."""

from typing import Any

import numpy as np

from host_sim.circuitpython import _check, _machine
from host_sim.circuitpython.busdisplay import BusDisplay
from host_sim.screen.painter import Values

__all__ = ["Layer", "Text", "render"]

_CLEAR = 0xF81F  # magenta
# Nanoseconds on a PyGamer.
_CALL = 100_000
_PIXEL = 900
_LAYER_A_PIXEL = 250


def _sized(buffer: Any, size: int, name: str) -> Any:
    if memoryview(buffer).nbytes != size:
        raise ValueError(f"{name} length must be {size}")
    return buffer


class _Cells:
    """A rectangle of square cells. A program may change its buffers at any time."""

    __slots__ = ("_art", "_columns", "_map", "_palette", "_rows", "_x", "_y")

    _CELL = 0

    def __init__(self, width: int, height: int, art: Any, palette: Any, cells: Any) -> None:
        self._columns = _check.in_range(width, 0, 255, "width")
        self._rows = _check.in_range(height, 0, 255, "height")
        self._art, self._palette, self._map = art, _sized(palette, 32, "palette"), cells
        self._x = self._y = 0

    def move(self, x: int, y: int) -> None:
        self._x, self._y = _check.int16(x), _check.int16(y)

    def _colors(self, x: Values, y: Values) -> Values:
        """Return the RGB565 at these places, counted from its own corner."""
        raise NotImplementedError


class Layer(_Cells):
    __slots__ = ("_frame", "_rotation")

    _CELL = 16

    def __init__(
        self, width: int, height: int, graphic: Any, palette: Any, grid: Any = None
    ) -> None:
        super().__init__(width, height, _sized(graphic, 2048, "graphic"), palette, grid)
        if grid is not None and memoryview(grid).nbytes < width * height // 2:
            raise ValueError("map buffer too small")
        self._frame = self._rotation = 0

    def frame(self, frame: int, rotation: int) -> None:
        self._frame, self._rotation = _check.integer(frame) & 255, _check.integer(rotation) & 255

    def _colors(self, x: Values, y: Values) -> Values:
        tile: Any = self._frame
        if self._map is not None:
            cell = (y >> 4) * self._columns + (x >> 4)
            tile = _nibbles(self._map, cell >> 1, x >> 4)
        x, y = x & 15, y & 15
        if self._rotation < 8:
            for _ in range(self._rotation % 4):  # quarter turns clockwise
                x, y = y, 15 - x
            if self._rotation >= 4:
                x, y = (x, 15 - y) if self._rotation % 2 else (15 - x, y)
        values = _nibbles(self._art, tile * 128 + y * 8 + (x >> 1), x)
        return np.frombuffer(self._palette, ">u2").take(values)


class Text(_Cells):
    __slots__ = ()

    _CELL = 8

    def __init__(self, width: int, height: int, font: Any, palette: Any, chars: Any) -> None:
        super().__init__(width, height, _sized(font, 2048, "font"), palette, chars)
        if memoryview(chars).nbytes < width * height:
            raise ValueError("chars buffer too small")

    def _colors(self, x: Values, y: Values) -> Values:
        codes = _bytes_at(self._map, (y >> 3) * self._columns + (x >> 3))
        four = _bytes_at(self._art, (codes & 127) * 16 + (y & 7) * 2 + (x >> 2 & 1))
        values = (four >> (x & 3) * 2 & 3) + (codes >> 7) * 4  # the top bit highlights
        return np.where(codes & 127, np.frombuffer(self._palette, ">u2").take(values), _CLEAR)


def _bytes_at(buffer: Any, places: Values) -> Values:
    return np.frombuffer(buffer, np.uint8).take(places, mode="wrap").astype(np.intp)


def _nibbles(buffer: Any, places: Values, odd: Values) -> Values:
    values: Values = _bytes_at(buffer, places) >> (~odd & 1) * 4 & 15
    return values


def render(
    x0: int,
    y0: int,
    x1: int,
    y1: int,
    layers: Any,
    buffer: Any,
    display: BusDisplay,
    scale: int,
    vx: int,
    vy: int,
) -> None:
    """Draw a rectangle of the screen. The first of the `layers` is on top."""
    machine = _machine.machine
    for number in (x0, y0, x1, y1, vx, vy):
        _check.integer(number)
    if not isinstance(display, BusDisplay):
        raise TypeError("argument num/types mismatch")
    if display._auto_refresh and display._full:  # a board would have cleared the screen by now
        machine.refresh()
    _check.in_range(scale, 1, 255, "scale")
    x0, x1 = max(x0, 0), min(x1, machine.spec.width // scale)
    y0, y1 = max(y0, 0), min(y1, machine.spec.height // scale)
    if x0 >= x1 or y0 >= y1:
        return
    picture = np.full((y1 - y0, x1 - x0), _CLEAR, ">u2")
    open_pixels, visits = picture.size, 0
    for layer in layers:
        visits += open_pixels
        if not (open_pixels and isinstance(layer, _Cells)):
            continue
        left, top = layer._x - vx - x0, layer._y - vy - y0  # in the picture
        first_x, last_x = max(left, 0), min(left + layer._columns * layer._CELL, x1 - x0)
        first_y, last_y = max(top, 0), min(top + layer._rows * layer._CELL, y1 - y0)
        if first_x < last_x and first_y < last_y:
            columns = np.arange(first_x - left, last_x - left)
            rows = np.arange(first_y - top, last_y - top)[:, None]
            part = picture[first_y:last_y, first_x:last_x]
            np.copyto(part, layer._colors(columns, rows), "unsafe", where=part == _CLEAR)
            open_pixels = int(np.count_nonzero(picture == _CLEAR))
    picture[picture == _CLEAR] = 0
    picture = picture.repeat(scale, 0).repeat(scale, 1)
    machine.charge("_stage.render", _CALL + _PIXEL * picture.size + _LAYER_A_PIXEL * visits * scale)
    machine.write_pixels(x0 * scale, y0 * scale, x1 * scale, y1 * scale, picture.tobytes())

"""Hand the pixel work to JavaScript, which finds the stand-ins in memory by their `id`."""

from __future__ import annotations

import json
from array import array

from uctypes import addressof  # type: ignore[import-not-found]

from host_sim.circuitpython._layers import SEEN_HIDDEN
from host_sim.circuitpython._shaders import Colorspace
from host_sim.screen import dirty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from host_sim.circuitpython._bitmap import Bitmap
    from host_sim.circuitpython.busdisplay import BusDisplay

# The attributes that page/bitmap.js and page/panel.js read.
_BITMAP = ("_bits", "_data", "_height", "_values", "_width")
_GRID = ("_c_bitmap", "_c_cell", "_c_flags", "_c_shader", "_c_shape", "_c_tiles")
_SHADER = ("_clear", "_colors", "_space")


class Painter:
    """Has the methods of `host_sim.screen.painter.Painter`."""

    def __init__(self, page: Any) -> None:
        self._page = page
        self._blit = page.blit  # looked up once, as a frame calls it often
        self.to_rgb888 = page.toRgb888

    def fill(self, bitmap: Bitmap, *area_and_value: int) -> None:
        self._page.fill(id(bitmap), *area_and_value)

    def line(self, bitmap: Bitmap, *ends_and_value: int) -> None:
        self._page.line(id(bitmap), *ends_and_value)

    def blit(
        self, target: Bitmap, source: Bitmap, x: int, y: int, area: dirty.Area, *skipped: int
    ) -> None:
        self._blit(id(target), id(source), x, y, *area + skipped)

    def load(self, bitmap: Bitmap, data: bytes, *layout: int) -> None:
        self._page.load(id(bitmap), addressof(data), len(data), *layout)

    def decode(self, data: bytes, width: int, height: int, bits: int, space: str) -> array[int]:
        values = array("I", bytes(4 * width * height))
        self._page.decode(addressof(values), width, height, addressof(data), len(data), bits, space)
        return values


class Panel:
    """Works out what a refresh redraws, as the simulator does, and has page/panel.js draw it."""

    def __init__(self, page: Any, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._draw, self._write = page.draw, page.write
        names = list(_BITMAP + _GRID + _SHADER) + dir(Colorspace)
        page.learn(json.dumps(dict({name: id(name) for name in names}, list=id(list))))
        page.open(width, height)

    def write(self, x1: int, y1: int, x2: int, y2: int, data: Any) -> None:
        self._write(x1, y1, x2, y2, addressof(data))

    def refresh(self, display: BusDisplay) -> None:
        # Most of a pool of sprites is hidden. Passing over those can change a rectangle's size.
        layers = dirty.place(display._root, without=SEEN_HIDDEN)
        if display._full:
            areas = [(0, 0, self._width, self._height)]
        else:
            areas = dirty.changed_areas(layers, self._width, self._height)
        display._full = False
        if areas:
            self._draw(id(layers), id(areas))
        dirty.finish(layers)

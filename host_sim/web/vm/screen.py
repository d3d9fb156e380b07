"""Hand the pixel work to JavaScript, which reads and writes the bitmaps in this VM's memory."""

from __future__ import annotations

from array import array

from uctypes import addressof  # type: ignore[import-not-found]

from host_sim.circuitpython._disk import DiskPixels
from host_sim.circuitpython._layers import Group
from host_sim.circuitpython._shaders import Colorspace, Palette
from host_sim.screen import dirty

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from host_sim.circuitpython._bitmap import Bitmap
    from host_sim.circuitpython.busdisplay import BusDisplay

_BYTES = bytes(range(256))  # a grid of one cell has no buffer, so it points in here
_SPACES = [name for name in dir(Colorspace) if name[0] != "_"]


def _pixels(bitmap: Bitmap) -> tuple[int, int, int, int]:
    """Return what page/bitmap.js needs: the address, the size and the bits of a value."""
    if isinstance(bitmap, DiskPixels):
        return addressof(bitmap._values), bitmap._width, bitmap._height, 32
    return addressof(bitmap._data), bitmap._width, bitmap._height, bitmap._bits


class Painter:
    """Has the methods of `host_sim.screen.painter.Painter`."""

    def __init__(self, page: Any) -> None:
        self._page = page
        self._blit = page.blit  # looked up once, as a frame calls it often
        self.to_rgb888 = page.toRgb888

    def fill(self, bitmap: Bitmap, *area_and_value: int) -> None:
        self._page.fill(*_pixels(bitmap) + area_and_value)

    def line(self, bitmap: Bitmap, *ends_and_value: int) -> None:
        self._page.line(*_pixels(bitmap) + ends_and_value)

    def blit(
        self, target: Bitmap, source: Bitmap, x: int, y: int, area: dirty.Area, *skipped: int
    ) -> None:
        self._blit(*_pixels(target) + _pixels(source) + (x, y) + area + skipped)

    def load(self, bitmap: Bitmap, data: bytes, *layout: int) -> None:
        self._page.load(*_pixels(bitmap) + (addressof(data), len(data)) + layout)

    def decode(self, data: bytes, width: int, height: int, bits: int, space: str) -> array[int]:
        values = array("I", bytes(4 * width * height))
        self._page.decode(addressof(values), width, height, addressof(data), len(data), bits, space)
        return values


class Panel:
    """Works out what a refresh redraws, as the simulator does, and has page/panel.js draw it."""

    def __init__(self, page: Any, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._draw, self._write = page.draw, page.write
        page.open(width, height, " ".join(_SPACES))

    def write(self, x1: int, y1: int, x2: int, y2: int, data: Any) -> None:
        self._write(x1, y1, x2, y2, addressof(data))

    def refresh(self, display: BusDisplay) -> list[dirty.Area]:
        layers = dirty.place(display._root)
        if display._full:
            areas = [(0, 0, self._width, self._height)]
        else:
            areas = dirty.changed_areas(layers, self._width, self._height)
        display._full = False
        if areas:
            self._send(layers, areas)
        dirty.finish(layers)
        return areas

    def _send(self, layers: list[dirty.Placed], areas: list[dirty.Area]) -> None:
        """A call costs far more than a number does, so all goes over in one array."""
        words, buffers = [len(areas)], []
        for area in areas:
            words += area
        for grid, area, scale in reversed(layers):
            if grid._c_flags & dirty.INVISIBLE or isinstance(grid, Group):
                continue
            tiles, shader = grid._c_tiles, grid._c_shader
            if type(tiles) is int:
                at = addressof(_BYTES) + (tiles & 255)
            else:
                if type(tiles) is list:  # the board draws with 8 bits of an index
                    tiles = bytes([tile & 255 for tile in tiles])
                    buffers.append(tiles)
                at = addressof(tiles)
            words += area
            words += _pixels(grid._c_bitmap)
            words += (scale, grid._c_flags, grid._c_shape, grid._c_cell, at)
            if isinstance(shader, Palette):
                words.append(len(shader._colors))
                words += shader._colors
            else:
                words += (0, _SPACES.index(shader._space), shader._clear)
        packed = array("i", words)
        self._draw(addressof(packed), len(packed))

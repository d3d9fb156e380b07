"""A TileGrid's pixels as a pygame surface, cached until something about it changes."""

from functools import cached_property
from typing import Any

import numpy as np
import pygame

from host_sim.circuitpython._layers import FLIP_X, FLIP_Y, TRANSPOSE, TileGrid
from host_sim.circuitpython._shaders import CLEAR, ColorConverter, Palette
from host_sim.screen import painter
from host_sim.screen.painter import Values

_KEY = 0x010203  # stands for a transparent pixel: no RGB565 colour widens to it
_MASKS = (0xFF0000, 0xFF00, 0xFF, 0)
_CACHE_PIXELS = 8_000_000


def new_surface(width: int, height: int) -> pygame.Surface:
    return pygame.Surface((width, height), 0, 32, _MASKS)


def as_shown(colors: Values) -> Values:
    """Round 0xRRGGBB colours to the panel's 16 bits, and widen them again."""
    kept = colors & 0xF8FCF8
    shown: Values = kept | kept >> 5 & 0x070007 | kept >> 6 & 0x000300
    return shown


def _shade(values: Values, shader: Palette | ColorConverter) -> Values:
    values = values.astype(np.uint32)
    if isinstance(shader, ColorConverter):
        shown = as_shown(painter.to_rgb888(values, shader._space))
        return np.where(values.astype(np.int64) == shader._clear, _KEY, shown)
    entries = np.array([*shader._colors, CLEAR], np.uint32)
    table = np.where(entries >= CLEAR, _KEY, as_shown(entries))
    shaded: Values = table[np.minimum(values, len(table) - 1)]
    return shaded


class Picture:
    def __init__(self, colors: Values) -> None:
        self._colors = colors
        self.surface = new_surface(colors.shape[1], colors.shape[0])
        if colors.size:
            pygame.surfarray.blit_array(self.surface, colors.T.astype(np.uint32))
        if (colors == _KEY).any():
            self.surface.set_colorkey((1, 2, 3))

    @cached_property
    def opaque(self) -> list[int]:
        """One integer a row, whose bit x is set where the pixel is opaque."""
        packed = np.packbits(self._colors != _KEY, axis=1, bitorder="little")
        return [int.from_bytes(row.tobytes(), "little") for row in packed]


class Pictures:
    def __init__(self) -> None:
        # The values hold on to the bitmap and the shader, so that their ids stay theirs.
        self._pictures: dict[Any, tuple[Picture, object, object]] = {}
        self._sheets: dict[Any, Values] = {}
        self._pixels = 0

    def get(self, grid: TileGrid, scale: int) -> Picture:
        bitmap, shader, tiles = grid._c_bitmap, grid._c_shader, grid._c_tiles
        if type(tiles) is not int:
            tiles = bytes(tiles) if type(tiles) is bytearray else tuple(tiles)
        sheet = (id(bitmap), bitmap._version, id(shader), shader._version)
        key = (sheet, tiles, grid._c_shape, grid._c_cell, grid._c_flags & 7, scale)
        found = self._pictures.get(key)
        if found is None:
            if self._pixels > _CACHE_PIXELS:
                self._pictures.clear()
                self._sheets.clear()
                self._pixels = 0
            if sheet not in self._sheets:
                self._sheets[sheet] = _shade(painter.read(bitmap), shader)
                self._pixels += bitmap._width * bitmap._height
            colors = _lay_out(grid, self._sheets[sheet], scale)
            self._pixels += colors.size
            found = self._pictures[key] = (Picture(colors), bitmap, shader)
        return found[0]


def _lay_out(grid: TileGrid, sheet: Values, scale: int) -> Values:
    width, height = divmod(grid._c_cell, 1 << 15)
    columns, rows = divmod(grid._c_shape, 1 << 15)
    count = grid._c_count()
    across = max(1, sheet.shape[1] // width)
    tiles = sheet.reshape(-1, height, across, width).swapaxes(1, 2).reshape(-1, height, width)
    # The board draws with 8 bits of an index, and reads value 0 outside the sheet.
    chosen = np.array(grid._c_tiles, np.intp).reshape(rows, columns) & 255
    if chosen.size and chosen.max() >= count:
        blank = _shade(np.zeros((1, height, width)), grid._c_shader)
        tiles, chosen = np.concatenate((tiles, blank)), np.minimum(chosen, count)
    colors: Values = tiles[chosen].swapaxes(1, 2).reshape(rows * height, columns * width)
    if grid._c_flags & FLIP_X:
        colors = colors[:, ::-1]
    if grid._c_flags & FLIP_Y:
        colors = colors[::-1]
    if grid._c_flags & TRANSPOSE:
        colors = colors.T
    return colors.repeat(scale, 0).repeat(scale, 1) if scale > 1 else colors

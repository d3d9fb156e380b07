"""Text that scrolls in a TileGrid, with the commonest of a VT100's escape sequences."""

import re
from typing import Any

from host_sim.circuitpython import _check
from host_sim.circuitpython._layers import FULL, Group, TileGrid
from host_sim.circuitpython._shaders import Palette
from host_sim.circuitpython.fontio import BuiltinFont
from host_sim.circuitpython.terminalio import FONT

__all__ = ["Terminal"]

_PIECES = re.compile(r"\x1b\[\??(\d{0,5});?(\d{0,5})[\d;]*([A-Za-z])|.", re.DOTALL)
_STATUS_BAR = 16  # pixels at the top of a board's own terminal


class Terminal:
    """It starts on the bottom row."""

    __slots__ = ("_cells", "_grid", "_width", "_x", "_y")

    def __init__(
        self, scroll_area: TileGrid, font: BuiltinFont, *, status_bar: TileGrid | None = None
    ) -> None:
        _check.of_type(scroll_area, TileGrid, "scroll_area")
        _check.of_type(font, BuiltinFont, "font")
        self._grid = scroll_area
        self._width, rows = divmod(scroll_area._c_shape, 1 << 15)
        if self._width * rows < 2:
            raise ValueError("scroll_area area must be >= 2")
        self._cells = scroll_area._c_tiles = bytearray(self._width * rows)  # tile 0 is a space
        self._x, self._y = 0, rows - 1

    def write(self, buf: Any) -> int:
        text = buf if isinstance(buf, str) else bytes(buf).decode(errors="replace")
        for piece in _PIECES.finditer(text):
            if piece[3]:
                self._obey(piece[3], int(piece[1] or 0), int(piece[2] or 0))
            elif piece[0] == "\r":
                self._x = 0
            elif piece[0] == "\n":
                self._down()
            elif piece[0] == "\b":
                self._x = max(0, self._x - 1)
            elif piece[0] >= " " or piece[0] == "\t":
                for letter in piece[0].expandtabs(4):
                    self._put(letter)
        self._grid._c_flags |= FULL
        return len(buf)

    def _put(self, letter: str) -> None:
        self._cells[self._y * self._width + self._x] = ord(letter) - 32 if letter <= "~" else 0
        self._x = (self._x + 1) % self._width
        if not self._x:
            self._down()

    def _down(self) -> None:
        if (self._y + 1) * self._width < len(self._cells):
            self._y += 1
        else:
            self._cells[:] = self._cells[self._width :] + bytes(self._width)
            self._x = 0

    def _obey(self, command: str, first: int, second: int) -> None:
        if command == "K":  # clear from the cursor, up to it, or the whole row
            start, end = {1: (0, self._x), 2: (0, self._width)}.get(first, (self._x, self._width))
            row = self._y * self._width
            self._cells[row + start : row + end] = bytes(end - start)
        elif command == "D":
            self._x = max(0, self._x - first)
        elif command == "J" and first == 2:
            self._cells[:] = bytes(len(self._cells))
            self._x = self._y = 0
        elif command == "H":
            self._y = min(max(first, 1), len(self._cells) // self._width) - 1
            self._x = min(max(second, 1), self._width) - 1


def full_screen(width: int, height: int) -> tuple[Group, Terminal]:
    """Make the terminal that a board of that size shows until a program shows something else."""
    colors = Palette(2)
    colors[1] = 0xFFFFFF
    across, down = FONT.get_bounding_box()
    rows = (height - _STATUS_BAR) // down
    grid = TileGrid(
        FONT.bitmap,
        pixel_shader=colors,
        width=width // across,
        height=rows,
        tile_width=across,
        tile_height=down,
        x=width % across,
        y=height - rows * down,
    )
    group = Group()
    group.append(grid)
    return group, Terminal(grid, FONT)

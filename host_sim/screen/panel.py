"""The LCD. Like the real one it keeps its pixels, and only dirty rectangles are sent to it."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pygame

from host_sim.circuitpython._layers import Group
from host_sim.circuitpython.busdisplay import BusDisplay
from host_sim.screen import dirty
from host_sim.screen.painter import Values, to_rgb888
from host_sim.screen.pictures import Pictures, as_shown, new_surface


@cache
def _widened() -> Values:
    return as_shown(to_rgb888(np.arange(1 << 16, dtype=np.uint32), "RGB565"))


def _rgb565(surface: pygame.Surface) -> bytes:
    colors = pygame.surfarray.array2d(surface).T.astype(np.uint32)
    packed = colors >> 8 & 0xF800 | colors >> 5 & 0x07E0 | colors >> 3 & 0x001F
    return packed.astype(">u2").tobytes()


class Panel:
    def __init__(self, width: int, height: int) -> None:
        self.surface = new_surface(width, height)
        self.pictures = Pictures()
        self.paints = True  # if not, it finds the rectangles but leaves the `surface` as it is
        self.layers: list[dirty.Placed] = []  # as of the last refresh
        self.redrawn: list[dirty.Area] = []  # by that refresh
        self.sent: list[dirty.Area] = []  # by the program itself, in the frame that it ended
        self.areas: list[dirty.Area] = []  # both
        self._sending: list[dirty.Area] = []
        self._scratch = new_surface(width, height)
        self._turn = 0
        self.window = (0, 0, width, height)  # displayio's part of it: corner, width and height

    def open(self, x: int, y: int, width: int, height: int) -> None:
        """Give displayio only that part of the panel."""
        self.window = (x, y, width, height)
        self._scratch = new_surface(width, height)
        self._turn = 0

    def fill_with_noise(self) -> None:
        """A panel's memory holds anything after a reset."""
        self.surface.fill(0x808080)

    def turn(self, degrees: int) -> None:
        """Show displayio's layers turned clockwise by so many `degrees`, a multiple of 90."""
        self._turn = degrees % 360
        size = self.surface.get_size()
        self._scratch = new_surface(*(size[::-1] if degrees % 180 else size))

    @property
    def written(self) -> bool:
        """Whether the program has sent pixels itself since the last frame ended."""
        return bool(self._sending)

    def write(self, area: dirty.Area, data: Any) -> None:
        """Take pixels from the bus: RGB565, high byte first, row by row."""
        if self.paints:
            x1, y1, x2, y2 = area
            colors = _widened().take(np.frombuffer(data, ">u2")).reshape(y2 - y1, x2 - x1)
            pygame.surfarray.pixels2d(self.surface)[x1:x2, y1:y2] = colors.T
        self._sending.append(area)

    def show(self, data: bytes, areas: list[dirty.Area]) -> None:
        """Take a whole picture that was composed elsewhere, and the areas that are new in it."""
        self.write((0, 0, *self.surface.get_size()), data)
        self.areas, self._sending = areas, []

    def refresh(self, display: BusDisplay) -> None:
        width, height = self._scratch.get_size()
        self.layers = dirty.place(display._root)
        if display._full:
            self.redrawn = [(0, 0, width, height)]
        else:
            self.redrawn = dirty.changed_areas(self.layers, width, height)
        display._full = False
        areas = self.redrawn
        if areas and self._turn:
            areas = [(0, 0, *self.surface.get_size())]
        if areas and self.paints:
            self._paint(areas)
        left, top = self.window[:2]
        if left or top:
            areas = [(left + x, top + y, left + x2, top + y2) for x, y, x2, y2 in areas]
        dirty.finish(self.layers)
        self.sent, self._sending = self._sending, []
        self.areas = self.sent + areas

    def _paint(self, areas: list[dirty.Area]) -> None:
        # Composing the whole screen in C is quicker than clipping each layer in Python.
        source, picture = self._scratch, self.pictures.get
        source.fill(0)
        source.fblits(
            [
                (picture(layer, scale).surface, area[:2])
                for layer, area, scale in reversed(self.layers)
                if not (layer._c_flags & dirty.INVISIBLE or isinstance(layer, Group))
            ]
        )
        if self._turn:
            source = pygame.transform.rotate(source, -self._turn)
        left, top = self.window[:2]
        self.surface.blits(
            [(source, (left + x, top + y), (x, y, x2 - x, y2 - y)) for x, y, x2, y2 in areas], False
        )

    def fill_row(self, display: BusDisplay, y: int, buffer: bytearray) -> int:
        """Compose a row over what the `buffer` holds. Return how many pixels its layers have."""
        wire = np.frombuffer(buffer, ">u2", self.window[2])
        row, pixels = new_surface(len(wire), 1), 0
        pygame.surfarray.blit_array(row, _widened()[wire][:, None])
        for layer, area, scale in reversed(dirty.place(display._root)):
            if not (layer._c_flags & dirty.INVISIBLE or isinstance(layer, Group)):
                picture = self.pictures.get(layer, scale).surface
                pixels += row.blit(picture, (area[0], area[1] - y)).width
        buffer[: wire.nbytes] = _rgb565(row)
        return pixels

    def end_frame(self) -> None:
        """End a frame in which displayio draws nothing."""
        self.sent, self._sending, self.redrawn = self._sending, [], []
        self.areas = self.sent

    def screenshot(self, path: Path | str, scale: int = 1) -> None:
        """Write the screen to a PNG file."""
        with open(path, "wb") as file:
            pygame.image.save(pygame.transform.scale_by(self.surface, scale), file, "png")

    def rgb565(self) -> bytes:
        """Return the screen as it went over the wire: two bytes a pixel, high byte first."""
        return _rgb565(self.surface)

"""The LCD. Like the real one it keeps its pixels, and only dirty rectangles are sent to it."""

import numpy as np
import pygame

from host_sim.circuitpython._layers import Group
from host_sim.circuitpython.busdisplay import BusDisplay
from host_sim.screen import dirty
from host_sim.screen.pictures import Pictures, new_surface


class Panel:
    def __init__(self, width: int, height: int) -> None:
        self.surface = new_surface(width, height)
        self.pictures = Pictures()
        self.layers: list[dirty.Placed] = []  # as of the last refresh
        self.areas: list[dirty.Area] = []  # what it redrew
        self._scratch = new_surface(width, height)

    def refresh(self, display: BusDisplay) -> None:
        width, height = self.surface.get_size()
        self.layers = dirty.place(display._root)
        if display._full:
            self.areas = [(0, 0, width, height)]
        else:
            self.areas = dirty.changed_areas(self.layers, width, height)
        display._full = False
        if self.areas:
            # Composing the whole screen in C is quicker than clipping each layer in Python.
            picture = self.pictures.get
            self._scratch.fill(0)
            self._scratch.fblits(
                [
                    (picture(layer, scale).surface, area[:2])
                    for layer, area, scale in reversed(self.layers)
                    if not (layer._flags & dirty.INVISIBLE or isinstance(layer, Group))
                ]
            )
            self.surface.blits(
                [(self._scratch, (x, y), (x, y, x2 - x, y2 - y)) for x, y, x2, y2 in self.areas],
                False,
            )
        dirty.finish(self.layers)

    def rgb565(self) -> bytes:
        """Return the screen as it went over the wire: two bytes a pixel, high byte first."""
        colors = pygame.surfarray.array2d(self.surface).T.astype(np.uint32)
        packed = colors >> 8 & 0xF800 | colors >> 5 & 0x07E0 | colors >> 3 & 0x001F
        return packed.astype(">u2").tobytes()

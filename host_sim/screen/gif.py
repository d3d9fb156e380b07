"""Collect a run's frames into an animated GIF."""

from pathlib import Path

import pygame
from PIL import Image

from host_sim.screen.shown import Shown

_STEP_MS = 40  # 25 pictures a second: a GIF counts in hundredths, and browsers slow shorter ones


class Gif:
    def __init__(self, scale: int = 1) -> None:
        self._scale = scale
        self._images: list[Image.Image] = []
        self._durations: list[int] = []
        self._pixels = b""
        self._next_ms: int | None = None

    def add(self, sim: Shown) -> None:
        """Call after every frame. A picture is taken when one is due on the board's clock."""
        now = sim.elapsed_ns // 1_000_000
        if self._next_ms is None or now < self._next_ms - _STEP_MS:  # the first, or another run
            self._next_ms = now
        if now < self._next_ms:
            return
        length = ((now - self._next_ms) // _STEP_MS + 1) * _STEP_MS
        self._next_ms += length
        pixels = pygame.image.tobytes(sim.panel.surface, "RGB")
        if pixels == self._pixels:
            self._durations[-1] += length
            return
        self._pixels = pixels
        image = Image.frombytes("RGB", sim.panel.surface.get_size(), pixels)
        self._images.append(image.quantize(dither=Image.Dither.NONE))
        self._durations.append(length)

    def cut(self) -> None:
        """Go on with another run, whose clock is its own."""
        self._next_ms = None

    def write(self, path: Path) -> bool:
        """Write the file, unless no frame was added."""
        if not self._images:
            return False
        size = (self._images[0].width * self._scale, self._images[0].height * self._scale)
        images = (image.resize(size, Image.Resampling.NEAREST) for image in self._images)
        durations = [min(duration, 600_000) for duration in self._durations]
        next(images).save(
            path, "GIF", save_all=True, append_images=images, duration=durations, loop=0
        )
        return True

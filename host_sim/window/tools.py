"""The function keys: tools for whoever is making a game."""

import itertools
from collections.abc import Callable
from pathlib import Path

import pygame

from host_sim.screen.gif import Gif
from host_sim.screen.shown import Shown

TOOL_KEYS = (
    "F1 frame cost   F2 screenshot   F3 GIF   F5 pause   F6 step   F7 fast (hold)   F11 full screen"
)

_FAST = 8


class Tools:
    def __init__(self, sim: Shown) -> None:
        self._sim = sim
        self.overlay = self.paused = self.fast = False
        self.message = ""  # about the last file that was written
        self._steps = 0
        self._gif: Gif | None = None

    def handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.key == pygame.K_F7:
            self.fast = event.type == pygame.KEYDOWN
        if event.type != pygame.KEYDOWN:
            return
        self.message = ""
        if event.key == pygame.K_F1:
            self.overlay = not self.overlay
            self._sim.want_costs(self.overlay)
        elif event.key == pygame.K_F2:
            self._save("png", self._sim.screenshot)
        elif event.key == pygame.K_F3 and self._gif:
            self.close()
        elif event.key == pygame.K_F3:
            self._gif = Gif()
            self._gif.add(self._sim)
        elif event.key == pygame.K_F5:
            self.paused = not self.paused
        elif event.key == pygame.K_F6:
            self.paused = True
            self._steps += 1

    def frames_due(self) -> int:
        """Return how many frames to run before the next picture."""
        steps, self._steps = self._steps, 0
        return steps if self.paused else _FAST if self.fast else 1

    def frame_ended(self) -> None:
        if self._gif:
            self._gif.add(self._sim)

    def status(self) -> str:
        """Return what a tool has to say, if anything."""
        if self.paused:
            return self.message or "Paused: F5 goes on, F6 steps one frame"
        return self.message or ("Recording a GIF: F3 stops" if self._gif else "")

    def close(self) -> None:
        """Finish the GIF, if one is being recorded."""
        if self._gif:
            self._save("gif", self._gif.write)
            self._gif = None

    def _save(self, suffix: str, write: Callable[[Path], object]) -> None:
        names = (Path(f"lantern-{number:03}.{suffix}") for number in itertools.count(1))
        path = next(name for name in names if not name.exists())
        try:
            write(path)
            self.message = f"Saved {path}"
        except OSError as error:
            self.message = f"Cannot write {path}: {error.strerror}"
        print(self.message)

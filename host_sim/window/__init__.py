"""The simulator's window."""

import os
import time

import pygame

from host_sim.errors import UserError
from host_sim.simulator import Simulator
from host_sim.window.controls import KEY_MAP, Controls
from host_sim.window.speaker import Speaker

_TOOLS = "F1: dirty rectangles and frame time"
_FOOTER = 44
_BACKGROUND = (18, 16, 30)


class Window:
    def __init__(self, sim: Simulator) -> None:
        self._sim = sim
        self._overlay = False
        self._shown: object = None  # what the last picture was made from
        _start_video()
        width, height = sim.panel.surface.get_size()
        scale = 800 // width if width < 240 else 2
        size = (max(640, width * scale), height * scale + _FOOTER)
        pygame.display.set_caption(f"Lantern ({sim.board_id})")
        pygame.display.set_mode(size, pygame.RESIZABLE)
        pygame.font.init()
        self._font = pygame.font.Font(None, 20)
        self._controls = Controls()
        self._speaker = Speaker()
        self._epoch = time.monotonic() - sim.elapsed_ns / 1e9

    def __enter__(self) -> "Window":
        return self

    def __exit__(self, *details: object) -> None:
        pygame.quit()

    def frame(self, keyboard: bool = True) -> bool:
        """Run and show one frame in real time. False once the window is closed."""
        sim = self._sim
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            if event.type == pygame.KEYDOWN and event.key == pygame.K_F1:
                self._overlay = not self._overlay
                sim.prices_refresh = self._overlay or sim.device_speed
            if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._shown = None
            self._controls.handle(event)
        held = self._controls.held()
        if keyboard:
            sim.set_buttons(held)
        if sim.running:
            sim.resume()
        else:
            sim.pass_time(10**9 // 30)
        self._draw()
        if sim.mixer:
            self._speaker.play(sim.mixer.take())
        self._keep_time()
        return True

    def _keep_time(self) -> None:
        ahead = self._epoch + self._sim.elapsed_ns / 1e9 - time.monotonic()
        if ahead > 0:
            time.sleep(ahead)
        elif ahead < -0.1:
            self._epoch -= ahead  # this computer fell behind: do not race to make it up

    def _draw(self) -> None:
        sim = self._sim
        state = (sim.brightness, self._overlay)
        if state == self._shown and not (sim.panel.areas or self._overlay):
            return
        self._shown = state
        window = pygame.display.get_surface()
        assert window is not None
        room = pygame.Rect(0, 0, window.width, window.height - _FOOTER)
        screen = sim.panel.surface
        if sim.brightness < 1:
            screen = screen.copy()
            light = round(255 * sim.brightness**0.3)
            screen.fill((light, light, light), special_flags=pygame.BLEND_MULT)
        scale = max(1, min(room.width // screen.width, room.height // screen.height))
        picture = pygame.transform.scale_by(screen, scale)
        if self._overlay:
            self._draw_overlay(picture, scale)
        window.fill(_BACKGROUND)
        window.blit(picture, picture.get_rect(center=room.center))
        for row, (words, color) in enumerate(((KEY_MAP, "gray85"), (_TOOLS, "gray55"))):
            line = self._font.render(words, True, color, _BACKGROUND)
            window.blit(line, line.get_rect(midtop=(room.centerx, room.bottom + 6 + 18 * row)))
        pygame.display.flip()

    def _draw_overlay(self, picture: pygame.Surface, scale: int) -> None:
        pixels = 0
        for x1, y1, x2, y2 in self._sim.panel.areas:
            box = (x1 * scale, y1 * scale, (x2 - x1) * scale, (y2 - y1) * scale)
            pygame.draw.rect(picture, "magenta", box, 1)
            pixels += (x2 - x1) * (y2 - y1)
        words = f" {sum(self._sim.cost.values()) / 1e6:5.1f} ms modelled, {pixels} pixels "
        line = self._font.render(words, True, "white", "black")
        picture.blit(line, line.get_rect(bottom=picture.height))


def _start_video() -> None:
    try:
        pygame.display.init()
        # With no screen SDL quietly falls back to a driver that shows nothing.
        hidden = pygame.display.get_driver() in ("offscreen", "dummy")
    except pygame.error:
        hidden = True
    if hidden and not (pygame.display.get_init() and os.environ.get("SDL_VIDEODRIVER")):
        raise UserError("there is no screen to open a window on: use lantern play --headless")

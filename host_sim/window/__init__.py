"""The simulator's window."""

import os
import time
from collections.abc import Callable

import pygame

from host_sim.errors import UserError
from host_sim.screen.dirty import pixels_in
from host_sim.screen.shown import Shown
from host_sim.window import lights, sizes
from host_sim.window.controls import Controls, asks_for_full_screen
from host_sim.window.playback import Playback
from host_sim.window.tools import TOOL_KEYS, Tools

_Color = tuple[int, int, int]

_LINE = 22
_BACKGROUND = (18, 16, 30)
_ALERT = (248, 184, 64)


class Window:
    """`advance` runs the simulator to its next frame, and returns False when the run is over.

    Any words that `warning` returns take the place of the line about the tools.
    """

    def __init__(
        self, sim: Shown, advance: Callable[[], bool], warning: Callable[[], str] = str
    ) -> None:
        self._warning = warning
        self._sim = sim
        self._advance = advance
        self._tools = Tools(sim)
        self._shown: object = None  # what the last picture was made from
        _start_video()
        desktop = pygame.display.get_desktop_sizes()[0]
        below = 2 * _LINE + lights.HEIGHT * sim.is_guest
        self._size = sizes.opening_size(sim.panel.surface.get_size(), desktop, below)
        self._full_screen = False
        pygame.display.set_caption(f"Lantern ({sim.board_id})")
        pygame.display.set_mode(self._size, pygame.RESIZABLE)
        pygame.font.init()
        self._font = pygame.font.Font(None, 20)
        self._font.align = pygame.FONT_CENTER
        self._controls = Controls()
        self._playback = Playback(sim.mixer) if sim.mixer else None
        self._due = time.monotonic()

    def __enter__(self) -> "Window":
        return self

    def __exit__(self, *details: object) -> None:
        self._tools.close()
        pygame.quit()

    def frame(self, keyboard: bool = True) -> bool:
        """Run and show one frame in real time. False once the window is closed or the run over."""
        sim, tools = self._sim, self._tools
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            if event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
                self._shown = None
            if asks_for_full_screen(event):
                self._switch_full_screen()
                continue
            tools.handle(event)
            self._controls.handle(event)
        started, frames = sim.elapsed_ns, tools.frames_due()
        for _ in range(frames):
            held = self._controls.held()
            if keyboard:
                sim.set_buttons(held)
            if not self._advance():
                return False
            tools.frame_ended()
            if sim.running and sim.panel.areas:
                self._shown = None
        self._draw()
        if sim.mixer and self._playback:
            samples = sim.mixer.take()
            self._playback.play(samples[:0] if tools.fast else samples)
        seconds = (sim.elapsed_ns - started) / 1e9
        self._keep_time(seconds / frames if frames and sim.running else 1 / 30)
        return True

    def _switch_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._size = pygame.display.get_window_size()
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._size, pygame.RESIZABLE)
        pygame.mouse.set_visible(not self._full_screen)
        self._shown = None

    def _keep_time(self, seconds: float) -> None:
        now = time.monotonic()
        # If this computer has fallen well behind, do not race to make it up.
        self._due = max(self._due + seconds, now - 0.1)
        time.sleep(max(0, self._due - now))

    def _draw(self) -> None:
        sim, tools = self._sim, self._tools
        lines = self._footer()
        state = (sim.brightness, sim.neopixels, lines, tools.overlay and sim.refreshes)
        if state == self._shown:
            return
        self._shown = state
        window = pygame.display.get_surface()
        assert window is not None
        screen = sim.panel.surface
        parts = [lights.row(strip, window.width, _BACKGROUND) for strip in sim.neopixels]
        parts += [self._line(*line, window.width) for line in lines]
        parts = sizes.stack(parts, screen.size, window.size)
        room = pygame.Rect(0, 0, window.width, window.height - sum(part.height for part in parts))
        if sim.brightness < 1:
            screen = screen.copy()
            light = round(255 * sim.brightness**0.3)
            screen.fill((light, light, light), special_flags=pygame.BLEND_MULT)
        scale = sizes.whole_scale(screen.size, room.size)
        picture = pygame.transform.scale_by(screen, scale)
        if tools.overlay:
            self._draw_overlay(picture, scale)
        window.fill(_BACKGROUND)
        window.blit(picture, picture.get_rect(center=room.center))
        top = room.bottom
        for part in parts:
            top = window.blit(part, part.get_rect(midtop=(room.centerx, top))).bottom
        pygame.display.flip()

    def _footer(self) -> list[tuple[str, str, _Color]]:
        """Return each line's words, ink and paper. A full screen has no lines of help."""
        sim, tools = self._sim, self._tools
        status = tools.status() or self._controls.trouble()
        if not sim.running:  # a crash screen needs a firmware that works, so say it here
            status = sim.errors[-1].splitlines()[-1][:200] if sim.errors else "The program ended."
        keys, tool_keys = ("", "") if self._full_screen else (self._controls.legend, TOOL_KEYS)
        lines = [(keys, "gray85", _BACKGROUND), (status or tool_keys, "gray60", _BACKGROUND)]
        if warning := self._warning():  # a tool's own message still shows
            lines[not tools.message] = (warning, "black", _ALERT)
        return [line for line in lines if line[0]]

    def _line(self, words: str, ink: str, paper: _Color, width: int) -> pygame.Surface:
        text = self._font.render(words.replace("\0", " "), True, ink, paper, width)
        line = pygame.Surface((width, text.height + _LINE - self._font.get_linesize()))
        line.fill(paper)
        line.blit(text, text.get_rect(center=line.get_rect().center))
        return line

    def _draw_overlay(self, picture: pygame.Surface, scale: int) -> None:
        sim = self._sim
        for x1, y1, x2, y2 in sim.panel.areas:
            box = (x1 * scale, y1 * scale, (x2 - x1) * scale, (y2 - y1) * scale)
            pygame.draw.rect(picture, "magenta", box, 1)
        pixels = pixels_in(sim.panel.areas)
        words = f" {sum(sim.cost.values()) / 1e6:5.1f} ms {sim.method}, {pixels} pixels "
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
        pygame.display.quit()
        raise UserError("there is no screen to open a window on: use lantern play --headless")

"""The console's own line of text: notices, the save mark, the frame rate and the battery."""

from __future__ import annotations

import supervisor

from lantern.core import HEIGHT
from lantern.gfx import stage
from lantern.gfx.sprites import set_visible
from lantern.gfx.text import PLAIN, Text, style

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette

    from lantern.hw.battery import Battery

_GAUGE = (b"\x0d\x12", b"\x18\x1a", b"\x19\x1a", b"\x19\x1b", b"\x19\x1c")  # 0 to 4 bars


class Strip:
    """Lies under the canvas. With no room there it covers the top, and shows only if needed."""

    def __init__(self, battery: Battery | None) -> None:
        self._battery = battery
        self.colors = colors = style(0, 0x8078A0, 0xF8B840)
        self._text = Text(stage.root, 0, HEIGHT if stage.has_strip else 0, 32, 1, colors)
        self._hint = b""
        self._pinned = self.has_notice = False
        self._seconds = 0  # for which a notice or the save mark still shows
        self._age = 0
        self._frames = 0
        self._redraw()

    def set(self, hint: bytes, pinned: bool) -> None:
        """Choose the words at the left, and whether to show even over the canvas."""
        self._hint = hint
        self._pinned = pinned
        if not self._seconds:
            self._redraw()

    def notice(self, words: bytes, colors: Palette = PLAIN) -> None:
        """Show a message for a few seconds, with no allocation."""
        text = self._text
        text.line(words, 0, 0, True)
        text.grid.pixel_shader = colors
        set_visible(text.grid, True)
        self._seconds, self.has_notice = 4, True

    def mark_saved(self) -> None:
        if not self.has_notice:
            self._text.write(b"\x1d", 22)
            self._seconds = 2

    def second(self, frames: int) -> None:
        """Call once a second, with how many frames were drawn in it, or 0 to show no rate."""
        changed = frames != self._frames
        self._frames = frames
        self._age = (self._age + 1) % 10
        if self._seconds:
            self._seconds -= 1
            if not self._seconds:
                self._redraw()
        elif not self._age:
            self._draw_power()
        elif changed:
            self._draw_rate()

    def _redraw(self) -> None:
        if self.has_notice:
            self.has_notice = False
            self._text.grid.pixel_shader = self.colors
        self._text.blank(self._text.write(self._hint), 0, 24)
        self._draw_rate()
        self._draw_power()
        set_visible(self._text.grid, stage.has_strip or self._pinned)

    def _draw_rate(self) -> None:
        text = self._text
        if self._frames and not self._pinned:
            text.write(b"fps ", text.number(self._frames, 24, 0, 2))
        else:
            text.blank(24, 0, 30)

    def _draw_power(self) -> None:
        if supervisor.runtime.usb_connected:
            self._text.write(b" \x1e", 30)
        elif self._battery:
            self._text.write(_GAUGE[self._battery.bars()], 30)
        else:
            self._text.blank(30)

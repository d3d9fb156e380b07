"""Put a game's title above a sharp picture, and its controls below. A frame pays nothing for them.

They lie outside the display, so displayio composes each row inside it, and that is sent by hand.
"""

from __future__ import annotations

from struct import pack

from displayio import Group
from micropython import const

from lantern.core import WIDTH
from lantern.core.words import encode
from lantern.gfx.banner import banner
from lantern.gfx.text import Text, style
from lantern.hw.screen import MARGIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from busdisplay import BusDisplay

_TITLE_ROWS = const(16)
_LINES = const(6)


def fill(display: BusDisplay, corner: list[int], manifest: dict[str, Any]) -> None:
    """Show what a game's `manifest` says, or nothing, around the `display` at that `corner`."""
    lines = [encode(str(line)) for line in manifest.get("controls", ())] + [b""]
    lines = lines[: lines.index(b"")]  # the first paragraph
    if len(lines) > _LINES:
        lines = []
    words = Group()
    if "title" in manifest:
        banner(words, str(manifest["title"])[:24], 0, 0xB88830, shadow=None)
    if lines:
        columns = max([len(line) for line in lines])
        left, colors = (WIDTH - 5 * columns) // 2, style(None, 0x8078A0, 0x8078A0)
        text = Text(words, left, _TITLE_ROWS, columns, len(lines), colors)
        for row in range(len(lines)):
            text.write(lines[row], 0, row)
    display.root_group = words
    _send(display, corner[0], corner[1] - 2 * _TITLE_ROWS, 0, _TITLE_ROWS)
    _send(display, corner[0], corner[1] + display.height + 4, _TITLE_ROWS, 8 * _LINES)


def _send(display: BusDisplay, column: int, row: int, first: int, count: int) -> None:
    """Send so many rows of the display, from the `first`, to that address of the panel."""
    bus: Any = display.bus
    blank = MARGIN * WIDTH
    pixels = bytearray(blank)
    bus.send(0x2A, pack(">HH", column, column + WIDTH - 1))
    for y in range(count):
        pixels[:] = blank
        display.fill_row(first + y, pixels)
        bus.send(0x2B, pack(">HH", row + y, row + y))
        bus.send(0x2C, pixels)

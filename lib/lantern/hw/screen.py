"""Open a display that boards.toml describes. A board with no `display_pins` never imports this.

The display is made exactly as large as the canvas, in the middle of the panel, so that displayio
never spends time on the margins. It outlasts a reload, so this is done once for each power-on.
"""

from __future__ import annotations

from struct import pack

import board
import busio
import displayio
import supervisor
from busdisplay import BusDisplay
from fourwire import FourWire

from lantern.core import HEIGHT, WIDTH
from lantern.hw.display_init import init_sequence

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.hw.profile import Profile

MARGIN = b"\x10\x84"  # a pixel of nearly black, against which a black canvas still has an edge


def open_window(profile: Profile, scale: int) -> tuple[BusDisplay, list[int]]:
    """Return a display for the canvas at that `scale`, and the panel's address of its corner."""
    table = profile.table
    panel_width, panel_height = table["display_size"]
    width, height = WIDTH * scale, (HEIGHT + 8) * scale  # with the console's strip
    if height > panel_height:
        height = HEIGHT * scale
    column, row = table.get("scroll_offsets", (0, 0))
    corner = [column + (panel_width - width) // 2, row + (panel_height - height) // 2]
    is_built_in = hasattr(board, "DISPLAY")
    display: Any = board.DISPLAY if is_built_in else supervisor.runtime.display  # type: ignore[attr-defined]
    if display and (display.width, display.height, display.rotation) == (width, height, 0):
        return display, corner
    light = profile.pins("display_backlight")[0] if "display_backlight" in table else None
    sequence = init_sequence(table["display_init"])
    bus = _open_bus(profile)
    profile.key = "display_init"
    display = BusDisplay(
        bus,
        sequence,
        width=width,
        height=height,
        colstart=corner[0],
        rowstart=corner[1],
        backlight_pin=light,
        brightness=0,
        auto_refresh=False,
    )
    if not is_built_in:
        supervisor.runtime.display = display  # or else the next program would not find it
    if (width, height) != (panel_width, panel_height):
        blank = MARGIN * panel_width  # a panel wakes up full of noise
        bus.send(0x2A, pack(">HH", column, column + panel_width - 1))
        for y in range(row, row + panel_height):
            bus.send(0x2B, pack(">HH", y, y))
            bus.send(0x2C, blank)
    return display, corner


def _open_bus(profile: Profile) -> FourWire:
    table = profile.table
    command, select, reset = [
        getattr(board, name) if name else None for name in table["display_pins"]
    ]
    wires = profile.pins("display_spi") if "display_spi" in table else None
    displayio.release_displays()
    spi = busio.SPI(wires[0], wires[1]) if wires else board.SPI()
    profile.key = "display_pins"
    baudrate = table.get("display_mhz", 24) * 1000000
    return FourWire(spi, command=command, chip_select=select, reset=reset, baudrate=baudrate)

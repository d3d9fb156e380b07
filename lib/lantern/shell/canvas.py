"""Put the canvas on a screen other than a PyGamer's: enlarged or sharp, as the owner has chosen."""

from __future__ import annotations

from displayio import Bitmap, Palette, TileGrid

from lantern.core import HEIGHT, WIDTH
from lantern.gfx import stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.hw.profile import Profile

# The values of `Settings.canvas`. Any other leaves the choice to boards.toml.
LARGE = 1
SHARP = 2

_MARGIN_ROWS = 56  # that a title needs above the canvas, and the controls below it


def largest_scale(table: dict[str, Any]) -> int:
    """Return how many times the canvas fits the panel of the board with that `table`."""
    width, height = table.get("display_size") or (stage.display.width, stage.display.height)
    return int(max(1, min(width // WIDTH, height // HEIGHT)))


def is_sharp(table: dict[str, Any], choice: int) -> bool:
    """Return whether the owner's `choice` leaves the canvas at its own size."""
    wanted = choice == SHARP or (choice != LARGE and table.get("canvas") == "sharp")
    return wanted or largest_scale(table) == 1


def place(profile: Profile, choice: int, manifest: dict[str, Any]) -> list[int] | None:
    """Lay out the stage for a game's `manifest`. Return the display's corner, if it may scroll."""
    table = profile.table
    largest = profile.build(lambda: largest_scale(table))
    scale = 1 if is_sharp(table, choice) else largest
    display, corner = stage.display, table.get("scroll_offsets")
    if "display_pins" in table:
        from lantern.hw.screen import open_window

        stage.display = None  # type: ignore[assignment]  # if this fails, there may be none
        display, corner = profile.build(lambda: open_window(profile, scale))
        display.auto_refresh = False
        if scale == 1 and table["display_size"][1] - display.height >= 2 * _MARGIN_ROWS:
            from lantern.shell import margins

            margins.fill(display, corner, manifest)
    stage.fit(display, scale)
    _mask()
    return corner if display.height >= HEIGHT + 8 and not display.rotation else None


def _mask() -> None:
    """Cover what lies around the canvas, where sprites that leave it would still show."""
    root, display = stage.root, stage.display
    left, top = -(-root.x // root.scale), -(-root.y // root.scale)
    below = -((root.y - display.height) // root.scale) - HEIGHT - (8 if stage.has_strip else 0)
    black = Palette(1)
    for x, y, width, height in (
        (-left, -top, WIDTH + 2 * left, top),
        (-left, HEIGHT + (8 if stage.has_strip else 0), WIDTH + 2 * left, below),
        (-left, 0, left, HEIGHT + 8),
        (WIDTH, 0, left, HEIGHT + 8),
    ):
        if width > 0 and height > 0:
            root.append(TileGrid(Bitmap(width, 1, 1), pixel_shader=black, height=height, x=x, y=y))

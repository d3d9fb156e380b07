"""For a screen that the canvas does not fill."""

from displayio import Bitmap, Palette, TileGrid

from lantern.core import HEIGHT, WIDTH
from lantern.gfx import stage


def mask() -> None:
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

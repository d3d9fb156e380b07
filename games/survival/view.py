"""What all the views share."""

from lantern.gfx import stage
from lantern.gfx.text import style

BORDER = 0x1C1824
COLORS = style(BORDER, 0xFFF8E8, 0xF8B048)
ART = stage.folder + "art/"

# A contestant's tiles: walking up, walking down, two sideways, and then these.
STANDING, LYING = 4, 5


def art_of(name: bytes) -> str:
    """Return the path of a contestant's sheet."""
    return ART + bytes(name).decode().lower().replace(" ", "_") + ".bmp"

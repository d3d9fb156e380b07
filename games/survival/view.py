"""What all the views share."""

from lantern.gfx import stage
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import style

BORDER = 0x1C1824
COLORS = style(BORDER, 0xFFF8E8, 0xF8B048)
ART = stage.folder + "art/"
GROUND = Sheet(ART + "ground.bmp", 8, opaque=True)
ACTORS = Sheet(ART + "actors.bmp", 16)
ICONS = Sheet(ART + "items.bmp", 16, 12)

# A contestant's tiles: walking up, walking down, two sideways, and then these.
STANDING, LYING = 4, 5


def art_of(name: bytes) -> str:
    """Return the path of a contestant's sheet."""
    return ART + bytes(name).decode().lower().replace(" ", "_") + ".bmp"

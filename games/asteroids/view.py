"""What the views share. Each reads its own art, which so comes and goes with its scene."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import style

ART = stage.folder + "art/"
COLORS = style(0x000000, 0x9CE8FF, 0xFFD040)
# For each sector, its boss's sheet and the size of a tile.
BOSS_SHEETS = (
    ("voyage/warden.bmp", 33, 20),
    ("voyage/wyrm.bmp", 19, 19),
    ("voyage/eye.bmp", 31, 31),
)
MODE_NAMES = (b"Classic", b"Easy", b"Arcade", b"Custom", b"Voyage")


def add_sky(screen: Group, sector: int) -> None:
    Sheet(ART + "voyage/sky%d.bmp" % (sector + 1), opaque=True, colors=4).sprite(screen, 0, 0, 12)

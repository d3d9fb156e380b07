"""What the views share. Each reads its own art, which so comes and goes with its scene."""

from displayio import Group, TileGrid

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


def hidden_sprite(parent: Group, sheet: Sheet, tile: int = 0) -> TileGrid:
    sprite = sheet.sprite(parent, tile, 0, -40)  # off the canvas, or its place is redrawn once
    sprite.hidden = True
    return sprite

"""What the views share: the colours and the sprite sheets."""

from lantern.gfx import stage
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import style

from .model.space import DIAMETERS, SIZES

COLORS = style(0x000000, 0x9CE8FF, 0xFFD040)
PRESET_NAMES = (b"Classic", b"Easy", b"Arcade", b"Custom")

_ART = stage.folder + "art/"

SHIP = Sheet(_ART + "ship.bmp", 11, colors=4)
WRECK = Sheet(_ART + "wreck.bmp", 21, colors=4)
ROCKS = [Sheet(_ART + name + ".bmp", size, colors=4) for name, size in zip(SIZES, DIAMETERS)]
DEBRIS = Sheet(_ART + "debris.bmp", 15, colors=4)
FLAME = Sheet(_ART + "flame.bmp", 7, colors=4)
BULLET = Sheet(_ART + "bullet.bmp", 3, colors=4)

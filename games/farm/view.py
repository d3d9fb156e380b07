"""What all the views share."""

from lantern.gfx import stage
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import style

PAPER = style(0xFFF0C8, 0x5A3626, 0xC83038)
ART = stage.folder + "art/"
GROUND = Sheet(ART + "ground.bmp", 8, opaque=True)
ICONS = Sheet(ART + "items.bmp", 16, 12)

"""What all the views share."""

from lantern.gfx import stage
from lantern.gfx.text import style

PAPER = style(0xFFF0C8, 0x5A3626, 0xC83038)
ART = stage.folder + "art/"

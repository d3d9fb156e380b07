"""What all the views share."""

from lantern.gfx import stage
from lantern.gfx.text import style

COLORS = style(0x1C1634, 0xFFF8E8, 0xFFD050)
ART = stage.folder + "art/"

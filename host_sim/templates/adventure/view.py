"""What the views share."""

from lantern.gfx import stage
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import style

GOLD = 0xF8D050
COLORS = style(0x181430, 0xF8F0E0, GOLD)
PEOPLE = Sheet(stage.folder + "art/people.bmp", 16)
ICONS = Sheet(stage.folder + "art/items.bmp", 16)

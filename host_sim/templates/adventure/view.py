"""What the views share."""

from lantern.gfx.text import style

GOLD = 0xF8D050
COLORS = style(0x181430, 0xF8F0E0, GOLD)

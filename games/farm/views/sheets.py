"""The sprite sheets of the island, and of the boxes that open over it."""

from lantern.gfx.sprites import Sheet

from ..view import ART

ACTORS = Sheet(ART + "actors.bmp", 16)
ICONS = Sheet(ART + "items.bmp", 16, 12)
BOAT = Sheet(ART + "boat.bmp")
RAIN = Sheet(ART + "rain.bmp", 8)
ICONS.palette = BOAT.palette = RAIN.palette = ACTORS.palette

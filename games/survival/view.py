"""What all the views share."""

from displayio import Palette

from lantern.gfx import stage
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import style

BORDER = 0x1C1824
COLORS = style(BORDER, 0xFFF8E8, 0xF8B048)
ART = stage.folder + "art/"
GROUND = Sheet(ART + "ground.bmp", 8, opaque=True)
ACTORS = Sheet(ART + "actors.bmp", 16)
ICONS = Sheet(ART + "items.bmp", 12)
MARKS = Sheet(ART + "marks.bmp", 8)
STRIPES = Sheet(ART + "bars.bmp", 1, 8)
_PERSON = Sheet(ART + "dot.bmp", 16)
ACTORS.palette = MARKS.palette = STRIPES.palette = ICONS.palette  # all have the same colours

# A contestant's tiles: walking up, walking down, two sideways, and then these.
STANDING, LYING = 4, 5
SHELTER, CRATE, RIVAL = 2, 12, 14  # in actors.bmp, which starts with a fire and has nine rivals
LOW, EMPTY, END, CLEAR = 3, 4, 5, 7  # in bars.bmp, which starts with a stripe for each need
SKY, FIGURE, ALERT, BLANK = 4, 9, 13, 18  # in marks.bmp, which has a sky for each weather


def person(name: bytes) -> Sheet:
    """Return the sheet of the contestant of that `name`. Only one is on show at a time."""
    _PERSON.palette = Palette(16)  # for the file's own colours, which are not kept
    _PERSON.replace(ART + bytes(name).decode().lower().replace(" ", "_") + ".bmp")
    _PERSON.palette = ICONS.palette
    return _PERSON

"""The keys that each file in tables/ may have."""

from lantern.core.columns import one_of, text, tile_of, title
from lantern.core.fields import list_of, row_of, whole
from lantern.core.table import Table


class Items(Table):
    most = whole(1, 99, default=1)


class Rooms(Table):
    name = title(14)
    tune = one_of("island", "cave")


class Things(Table):
    name = text(12)
    tile = tile_of("art/people.bmp", 16, 16)
    tile_after = tile_of("art/people.bmp", 16, 16, default=0)
    wants = list_of(row_of("items"), 0, 9, default=())
    gives = list_of(row_of("items"), 0, 9, default=())
    then = one_of("stays", "vanishes", "wins", default="stays")

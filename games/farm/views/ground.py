"""Which four pieces of ground.bmp make each cell."""

from __future__ import annotations

from micropython import const

from ..model.farm import BURIED, PLANTED, SOIL, WET, WILTED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..model.farm import Farm

# For each tile of tiles.bmp: top left, top right, bottom left, bottom right. Much near
# the house is one piece twice, as the scrolling camera has room for only so many different ones.
_TILES = (
    b"\x06\x06\x06\x06\x18\x18\x19\x19\x06\x06\x06\x06\x00\x05\x00\x00"  # grass to shallows
    b"\x25\x25\x27\x27\x23\x23\x25\x25\x1e\x1e\x1e\x1e\x1e\x1e\x1e\x1e"  # bed to floor
    b"\x07\x07\x3f\x3f\x37\x38\x37\x38\x1c\x1c\x1d\x1d\x02\x06\x01\x02"  # paths, flowers
    b"\x09\x09\x06\x06\x06\x06\x0e\x0e\x0b\x06\x0b\x06\x06\x0c\x06\x0c"  # shores
    b"\x08\x09\x0b\x06\x09\x0a\x06\x0c\x0b\x06\x0d\x0e\x06\x0c\x0e\x0f"  # capes
    b"\x13\x06\x06\x06\x06\x12\x06\x06\x06\x06\x11\x06\x06\x06\x06\x10"  # bays
    b"\x03\x03\x03\x04\x9d\x9e\x9f\x6e\x68\x69\x6a\x6b\x03\x04\x03\x03"  # sea to deep lake
    b"\x14\x03\x03\x03\x03\x15\x03\x03\x03\x03\x16\x03\x03\x03\x03\x17"  # its corners
    b"\x1f\x1f\x1f\x1f\x1f\x1f\x20\x20\x1f\x1f\x21\x21\x29\x29\x2b\x2b"  # roof to table
    b"\x2d\x2d\x2f\x2f\x31\x32\x33\x34\x36\x01\x36\x36\x06\x06\x3a\x3a"  # shelf to fence
    b"\x3b\x3c\x3d\x3e\x37\x35\x37\x35\x35\x38\x35\x38\x1c\x1c\x1d\x1d"  # crate, forks, jetty
    b"\x02\x06\x01\x02\x02\x06\x01\x02\x90\x06\x0e\x0e\x18\x18\x7f\x7f"  # haunts, find, withered
    b"\x07\x07\x3f\x3f\x91\x07\x3f\x3f\x92\x93\x94\x95\x92\x93\x94\x95"  # sprinkler, signposts
    b"\x92\x93\x94\x95\x96\x96\x97\x97\x92\x93\x94\x95\x98\x98\x03\x98"  # ruins, piles
    b"\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8a\x8b\x99\x99\x9a\x9a"  # well to greenhouse
    b"\x8c\x8d\x8e\x8f\x9b\x9c\x33\x34\x6c\x6d\x78\x79\x7a\x7b\x7c\x7d"  # board to Isbel
)
# Plain and tufted: any four in a row make a cell of grass.
_MEADOW = b"\6\6\6\6\1\6\6\6\6\6\6\6\1\6\6\6"
_DRY = const(24)  # the top of a cell of soil
_WET = const(26)
_CROPS = const(64)  # from here on, each picture of a crop is two pieces, one above the other
_DROOPING = const(111)  # any crop that wilts


def painter(farm: Farm) -> Callable[[int, int], bytearray]:
    """Return the function that a World asks for each cell."""
    land, four = farm.land, bytearray(4)

    def pieces(column: int, row: int) -> bytearray:
        cell = row * land.columns + column
        tile, look = land.cells[cell], land.looks[cell]
        top = _WET if look & 3 == WET else _DRY
        if tile == SOIL:
            bottom = top + 1
        elif tile < PLANTED:
            table, at = _TILES, tile * 4
            if tile <= BURIED:
                table, at = _MEADOW, (column * column * 3 + row * row * 5 + column * row) % 13
            for corner in range(4):
                four[corner] = table[at + corner]
            return four
        elif look & WILTED:
            bottom = _DROOPING
        else:
            growth = land.crops.growth[tile - PLANTED]
            number = growth[look >> 2]
            upper = _CROPS + number + (number & ~15) + (number & 32)  # the buildings lie between
            if look >> 2 == len(growth) - 1:  # ripe: a tall plant
                top, bottom = upper, upper + 16
            else:  # a short one, drawn both on dry soil and on wet
                bottom = upper + 16 if top == _WET else upper
        four[0] = four[1] = top
        four[2] = four[3] = bottom
        return four

    return pieces

"""Which four pieces of ground.bmp make each cell."""

from __future__ import annotations

from micropython import const

from ..model.land import BURIED, PLANTED, SOIL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..model.farm import Farm

# For each tile of tiles.bmp: top left, top right, bottom left, bottom right.
_TILES = (
    b"\x06\x06\x06\x06\x18\x18\x19\x19\x06\x06\x06\x06\x00\x05\x00\x00"  # grass to shallows
    b"\x25\x26\x27\x28\x23\x24\x25\x26\x1e\x1e\x1e\x1e\x1e\x1e\x1e\x1e"  # bed to floor
    b"\x07\x07\x3f\x3f\x37\x38\x37\x38\x1c\x1c\x1d\x1d\x02\x06\x01\x02"  # paths, flowers
    b"\x09\x09\x06\x06\x06\x06\x0e\x0e\x0b\x06\x0b\x06\x06\x0c\x06\x0c"  # shores
    b"\x08\x09\x0b\x06\x09\x0a\x06\x0c\x0b\x06\x0d\x0e\x06\x0c\x0e\x0f"  # capes
    b"\x13\x06\x06\x06\x06\x12\x06\x06\x06\x06\x11\x06\x06\x06\x06\x10"  # bays
    b"\x03\x03\x03\x04\x03\x03\x03\x03\x07\x07\x3f\x3f\x03\x04\x03\x03"  # sea to deep lake
    b"\x14\x03\x03\x03\x03\x15\x03\x03\x03\x03\x16\x03\x03\x03\x03\x17"  # its corners
    b"\x1f\x1f\x1f\x1f\x1f\x1f\x20\x20\x1f\x1f\x21\x22\x29\x2a\x2b\x2c"  # roof to table
    b"\x2d\x2e\x2f\x30\x31\x32\x33\x34\x36\x01\x36\x36\x39\x39\x3a\x3a"  # shelf to fence
    b"\x3b\x3c\x3d\x3e\x37\x35\x37\x35\x35\x38\x35\x38"  # crate, forks
)
# Plain and tufted: any four in a row make a cell of grass.
_MEADOW = b"\6\6\6\6\1\6\6\6\6\6\6\6\1\6\6\6"
_DRY = const(24)  # the top of a cell of soil
_WET = const(26)
_CROPS = const(64)  # from here on, each picture of a crop is two pieces, one above the other


def painter(farm: Farm) -> Callable[[int, int], bytearray]:
    """Return the function that a World asks for each cell."""
    land, four = farm.land, bytearray(4)

    def pieces(column: int, row: int) -> bytearray:
        cell = row * land.columns + column
        code = land.cells[cell]
        if code >= PLANTED:
            growth, stage = farm.crops.growth[land.crop(cell)], land.stage(cell)
            number = growth[stage]
            upper = _CROPS + number + (number & ~15)
            if stage == len(growth) - 1:  # ripe: a tall plant
                top, bottom = upper, upper + 16
            elif land.is_wet(cell):  # a short one, drawn both on dry soil and on wet
                top, bottom = _WET, upper + 16
            else:
                top, bottom = _DRY, upper
        elif code == SOIL:
            top = _WET if farm.raining else _DRY
            bottom = top + 1
        else:
            table, at = _TILES, code * 4
            if code <= BURIED:
                table, at = _MEADOW, (column * column * 3 + row * row * 5 + column * row) % 13
            for corner in range(4):
                four[corner] = table[at + corner]
            return four
        four[0] = four[1] = top
        four[2] = four[3] = bottom
        return four

    return pieces

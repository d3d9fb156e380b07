"""The ground: which four pieces of ground.bmp draw a cell, and in what light."""

from __future__ import annotations

from micropython import const

from ..model.land import BEACH, CELLS, COLUMNS, GROUND, MEADOW, SEA
from ..model.run import DAY, HOUR, Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Each ground but the meadow has a block of 3x3 pieces with its edges, at a multiple of ten, and
# the sea a second middle. The meadow has 50 and 51, and the sea's inner corners are 53 to 56.
# The rest are these: four for each kind of cell from 6 on, in hex. 0 lets the ground show.
_THINGS = (
    b"\x39\x3a\x3b\x3c\x3d\x3e\x3f\x40"  # pine, boulder
    b"\x41\x42\x43\x44\x45\x46\x47\x44"  # palm: ripe, picked
    b"\x48\x49\x4a\x4b\x4c\x4d\x4e\x4b"  # orange tree
    b"\x4f\x50\x51\x52\x4f\x50\x53\x54"  # bramble
    b"\x55\x56\x57\x58\x55\x56\x59\x5a"  # coffee shrub
    b"\x00\x00\x5b\x5c\x00\x00\x00\x00"  # toadstools
    b"\x00\x00\x00\x5d\x00\x00\x00\x00"  # glowcaps
    b"\x00\x00\x5e\x5f\x00\x00\x00\x00"  # branch
    b"\x00\x00\x13\x1d\x00\x00\x00\x00"  # stones on the beach
    b"\x00\x00\x27\x31\x00\x00\x00\x00"  # stones among the rocks
    b"\x00\x00\x34\x60\x00\x00\x00\x00"  # creeper
)
_ASKEW = (-COLUMNS - 1, -COLUMNS + 1, COLUMNS - 1, COLUMNS + 1)  # the neighbour at each corner
_TWILIGHT = const(0xFFD0D0)
_NIGHT = const(0x8490E8)
_LIGHTS = (0xFFFFFF, 0xFFE098, 0x587088, 0x90C0FF)  # by weather


def light_of(run: Run) -> int:
    hour = run.clock % DAY // HOUR  # from six in the morning
    if hour < 13 or run.raging():
        return _LIGHTS[run.raging()]
    return _NIGHT if 15 <= hour < 23 else _TWILIGHT


def painter(cells: bytearray) -> Callable[[int, int], bytearray]:
    """Return the function that a World asks for each cell."""
    four = bytearray(4)

    def pieces(column: int, row: int) -> bytearray:
        cell = row * COLUMNS + column
        kind = cells[cell]
        ground = GROUND[kind]
        speck = (cell * 7 + column * row) % 23 >> 2  # the corner that has one, if it is below 4
        if ground == MEADOW:
            four[0] = four[1] = four[2] = four[3] = 50
            if speck < 4:
                four[speck] = 51
        else:
            # The beach has no edge towards the sea, whose own pieces hold the surf. The map's rim
            # is all sea, so a neighbour may be looked for round the back.
            same, middle = SEA if ground == BEACH else ground, ground * 10 + 4
            west = ground != GROUND[cells[cell - 1]] != same
            east = ground != GROUND[cells[cell + 1 - CELLS]] != same
            upper = middle - 3 if ground != GROUND[cells[cell - COLUMNS]] != same else middle
            lower = (
                middle + 3 if ground != GROUND[cells[cell + COLUMNS - CELLS]] != same else middle
            )
            four[0], four[1] = upper - west, upper + east
            four[2], four[3] = lower - west, lower + east
        if kind == SEA:
            for corner in range(4):
                askew = (cell + _ASKEW[corner]) % CELLS
                if four[corner] == 4 and cells[askew]:
                    four[corner] = 53 + corner
                elif four[corner] == 4 and corner == speck:
                    four[corner] = 9
        elif kind > MEADOW:
            for corner in range(4):
                four[corner] = _THINGS[kind * 4 - 24 + corner] or four[corner]
        return four

    return pieces

"""The ground: which four pieces of ground.bmp draw a cell."""

from __future__ import annotations

from ..model.land import BEACH, CELLS, COLUMNS, GROUND, MEADOW, SEA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# There are ten pieces for each ground but the meadow: a block of 3x3 with its edges, and a second
# middle. The meadow's three follow, the sea's four inner corners, and then these: four for each
# kind of cell from 6 on, where 0 lets the ground show.
# fmt: off
_THINGS = bytes((
    57, 58, 59, 60,  61, 62, 63, 64,  # pine, boulder
    65, 66, 67, 68,  69, 70, 71, 68,  # palm: ripe, picked
    72, 73, 74, 75,  76, 77, 78, 75,  # orange tree
    79, 80, 81, 82,  79, 80, 83, 84,  # bramble
    85, 86, 87, 88,  85, 86, 89, 90,  # coffee shrub
    0, 0, 91, 92,    0, 0, 0, 0,      # toadstools
    0, 0, 0, 93,     0, 0, 0, 0,      # glowcaps
    0, 0, 94, 95,    0, 0, 0, 0,      # branch
    0, 0, 96, 97,    0, 0, 0, 0,      # stones on the beach
    0, 0, 98, 99,    0, 0, 0, 0,      # stones among the rocks
    0, 0, 100, 101,  0, 0, 0, 0,      # creeper
))
# fmt: on


def painter(cells: bytearray) -> Callable[[int, int], bytearray]:
    """Return the function that a World asks for each cell."""
    four = bytearray(4)

    def pieces(column: int, row: int) -> bytearray:
        cell = row * COLUMNS + column
        kind = cells[cell]
        ground = GROUND[kind]
        for corner in range(4):
            piece = _THINGS[kind * 4 - 24 + corner] if kind > MEADOW else 0
            speck = (cell * 7 + corner * 5 + column * row) % 23
            if not piece and ground == MEADOW:
                piece = 52 if not speck else 51 if speck < 5 else 50
            elif not piece:
                across, down = (corner & 1) * 2 - 1, (corner & 2) - 1
                # The map's rim is all sea, so a neighbour may be looked for round the back.
                side = (cell + across) % CELLS
                back = (cell + down * COLUMNS) % CELLS
                beside, beyond = cells[side], cells[back]
                beside, beyond = GROUND[beside], GROUND[beyond]
                back = (back + across) % CELLS
                # The beach has no edge towards the sea, whose own pieces hold the surf.
                same = SEA if ground == BEACH else ground
                piece = 4 + (across if ground != beside != same else 0)
                piece += 3 * down if ground != beyond != same else 0
                if piece == 4 and ground == SEA and cells[back]:
                    piece = 53 + corner
                elif piece == 4 and speck < 5:
                    piece = 9
                piece += ground * 10
            four[corner] = piece
        return four

    return pieces

"""The ground: which four pieces of ground.bmp draw a cell."""

from displayio import Group

from lantern.gfx.sprites import Sheet
from lantern.gfx.world import World

from .state import BEACH, CELLS, COLUMNS, GROUND, MEADOW, SEA

# ground.bmp has ten pieces for each ground but the meadow: a block of 3x3 with its edges, and
# a second middle. The meadow's three follow, the sea's four inner corners, and then these:
# four for each kind of cell from 6 on, where 0 lets the ground show.
_THINGS = (
    b"9:;<=>?@ABCDEFGDHIJKLMNKOPQROPSTUVWXUVYZ\0\0[\\\0\0\0\0\0\0\0]\0\0\0\0"
    b"\0\0^_\0\0\0\0\0\0`a\0\0\0\0\0\0bc\0\0\0\0\0\0de\0\0\0\0"
)


class Terrain:
    def __init__(self, screen: Group, ground: Sheet, cells: bytearray) -> None:
        self._cells = cells
        self._four = bytearray(4)
        self.world = World(screen, ground, COLUMNS, 40, self.pieces, border=0x1C1824)

    def pieces(self, column: int, row: int) -> bytearray:
        four, cells = self._four, self._cells
        cell = row * COLUMNS + column
        kind = cells[cell]
        ground = GROUND[kind]
        for corner in range(4):
            piece = _THINGS[kind * 4 - 24 + corner] if kind > MEADOW else 0
            speck = (cell * 7 + corner * 5 + column * row) % 23
            if not piece and ground == MEADOW:
                piece = 52 if not speck else 51 if speck < 5 else 50
            elif not piece:
                # The map's rim is all sea, so a neighbour may be looked for round the back.
                across, down = (corner & 1) * 2 - 1, (corner & 2) - 1
                beside = GROUND[cells[(cell + across) % CELLS]]
                beyond = GROUND[cells[(cell + down * COLUMNS) % CELLS]]
                # The beach has no edge towards the sea, whose own pieces hold the surf.
                same = SEA if ground == BEACH else ground
                piece = 4 + (across if ground != beside != same else 0)
                piece += 3 * down if ground != beyond != same else 0
                if piece == 4 and ground == SEA and cells[(cell + across + down * COLUMNS) % CELLS]:
                    piece = 53 + corner
                elif piece == 4 and speck < 5:
                    piece = 9
                piece += ground * 10
            four[corner] = piece
        return four

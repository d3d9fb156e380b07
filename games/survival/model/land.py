"""The island's cells."""

from micropython import const

COLUMNS = const(48)
ROWS = const(40)
CELLS = const(1920)

# The kinds of cell: six grounds, a pine and a boulder. From PLANTS on they come in pairs, the ripe
# and the picked, in the order of generate.py.
SEA, BEACH, FOREST, ROCKS, POND, MEADOW = range(6)
PLANTS = const(8)
MATERIALS = const(20)  # from this kind on, what is gathered is no food
GROUND = b"\0\1\2\3\4\5\2\3\1\1\5\5\5\5\3\3\2\2\2\2\5\5\1\1\3\3\2\2"  # what each stands on
BLOCKS = b"\1\0\0\0\0\0\1\1\1\1\1\1" + bytes(16)

NORTH, SOUTH, WEST, EAST = range(4)  # the ways to face
DX = (0, 0, -1, 1)
DY = (-1, 1, 0, 0)


class Land:
    """A save keeps `picked` and `seen`. The rest is grown again from the run's seed."""

    def __init__(self) -> None:
        self.cells = bytearray(CELLS)
        self.picked = bytearray(CELLS // 8)  # a bit a cell: bare of fruit, or of fish
        self.seen = bytearray(CELLS // 32)  # a bit for each square of four cells
        self.ponds: list[int] = []  # their middle cells
        self.changed = [0] * 8  # the last cells to change, in a ring, for the view
        self.changes = 0
        self._square = -1  # the last that was explored

    def blocks(self, x: int, y: int) -> int:
        """Is that pixel in the way? The rim is all sea, so nobody comes near the map's edge."""
        return BLOCKS[self.cells[(y >> 4) * COLUMNS + (x >> 4)]]

    def is_picked(self, cell: int) -> int:
        return self.picked[cell >> 3] >> (cell & 7) & 1

    def set_picked(self, cell: int, picked: int) -> None:
        bits, cells = self.picked, self.cells
        bits[cell >> 3] = bits[cell >> 3] & ~(1 << (cell & 7)) | picked << (cell & 7)
        if cells[cell] != SEA:
            cells[cell] = cells[cell] & ~1 | picked
            self.changed[self.changes & 7] = cell
            self.changes += 1

    def explore(self, x: int, y: int) -> None:
        """Put on the map what can be seen from a pixel. It is 24 squares by 20."""
        square = (y >> 5) * 24 + (x >> 5)
        if square != self._square:
            self._square = square
            for row in range(max(0, (y >> 5) - 1), min(20, (y >> 5) + 2)):
                for column in range(max(0, (x >> 5) - 2), min(24, (x >> 5) + 3)):
                    self.seen[row * 3 + (column >> 3)] |= 1 << (column & 7)

"""The island's cells, and what grows in them."""

from __future__ import annotations

from lantern.core.tilemap import TileMap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .tables import Crops

# The tiles that the rules know, numbered as in tiles.bmp. BURIED looks like grass.
GRASS, SOIL, BURIED, SHALLOWS, BED, PILLOW = range(6)
# The map has a byte for each cell. From here up, each stage of each crop has two: dry and wet.
PLANTED = 48
NO_CROP = 0


class Land(TileMap):
    """It has no cells until map.py has read them."""

    def __init__(self, crops: Crops) -> None:
        super().__init__(0, 0, b"")
        self.crops = crops
        self.house = self.home = self.merchant = self.mooring = self.chest = 0  # cells
        self.plot: list[int] = []  # those that start as soil
        self._crop_of = bytearray(PLANTED)  # by code
        self._sown = bytearray()  # by crop: its first code
        for crop in range(len(crops)):
            self._sown.append(len(self._crop_of) & 255)
            self._crop_of.extend(bytes((crop,)) * 2 * len(crops.growth[crop]))

    def crop(self, cell: int) -> int:
        return self._crop_of[self.cells[cell]]

    def stage(self, cell: int) -> int:
        """Return how many watered nights a crop has had."""
        code = self.cells[cell]
        return code - self._sown[self._crop_of[code]] >> 1

    def nights_left(self, cell: int) -> int:
        """Return how many more a crop needs. With 0 it is ripe."""
        return len(self.crops.growth[self.crop(cell)]) - 1 - self.stage(cell)

    def is_wet(self, cell: int) -> bool:
        return self.cells[cell] >= PLANTED and self.cells[cell] & 1 == 1

    def is_ripe(self, cell: int) -> bool:
        return self.cells[cell] >= PLANTED and not self.nights_left(cell)

    def is_thirsty(self, cell: int) -> bool:
        return self.cells[cell] >= PLANTED and not self.is_wet(cell) and not self.is_ripe(cell)

    def has_crops(self) -> bool:
        return max(self.cells) >= PLANTED

    def code_for(self, crop: int, stage: int, wet: int) -> int:
        last = len(self.crops.growth[crop]) - 1
        return self._sown[crop] + (2 * stage + wet if stage < last else 2 * last)

    def plant(self, cell: int, crop: int, stage: int = 0, wet: int = False) -> None:
        self.cells[cell] = self.code_for(crop, stage, wet)

    def water(self, cell: int) -> None:
        self.cells[cell] |= 1

    def pass_night(self, raining: int) -> int:
        """Let each wet crop grow and dry, and any rain water them. Return how many are ripe."""
        crops, cells, count = self.crops, self.cells, 0
        ripe = [self._sown[crop] + 2 * len(crops.growth[crop]) - 2 for crop in range(1, len(crops))]
        for cell in range(len(cells)):
            code = cells[cell]
            if code >= PLANTED:
                code += code & 1
                if code in ripe:
                    count += 1
                else:
                    code += raining
                cells[cell] = code
        return count

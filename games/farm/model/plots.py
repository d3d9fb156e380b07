"""What the farmer has made of the land, in the form that a save keeps."""

from .land import BURIED, GRASS, PLANTED, SOIL, Land


class Plots:
    """`cells` has the land's own code for each cell of soil or crop. 2 to 47 skip 1 to 46 others.

    The codes are those of the day it was made: for `crops`, in order, with so many `stages` each.
    """

    def __init__(self) -> None:
        self.columns = self.dug = 0
        self.crops: list[int] = []
        self.stages: list[int] = []
        self.cells = bytearray()

    def take_from(self, land: Land) -> None:
        self.columns, self.dug = land.columns, int(land.cells[land.chest] != BURIED)
        self.crops = list(range(1, len(land.crops)))
        self.stages = [len(land.crops.growth[crop]) for crop in self.crops]
        self.cells = cells = bytearray()
        skipped = 0
        for code in land.cells:
            worked = code == SOIL or code >= PLANTED
            if skipped and (worked or skipped == PLANTED - 1 - SOIL):
                cells.append(SOIL + skipped)
                skipped = 0
            if worked:
                cells.append(code)
            else:
                skipped += 1

    def put_on(self, land: Land) -> None:
        """A crop that the tables no longer have leaves bare soil."""
        for cell in land.plot + [land.chest] * self.dug:
            land.cells[cell] = GRASS
        today = self._todays_codes(land)
        at = 0
        for code in self.cells:
            if SOIL < code < PLANTED:
                at += code - SOIL
                continue
            column = at % self.columns
            cell = at // self.columns * land.columns + column
            if column < land.columns and cell < len(land.cells) and land.cells[cell] == GRASS:
                land.cells[cell] = today[code]
            at += 1

    def _todays_codes(self, land: Land) -> bytearray:
        today = bytearray([SOIL] * 256)
        code = PLANTED
        for crop, stages in zip(self.crops, self.stages):
            for step in range(min(2 * stages, 256 - code) if crop else 0):
                stage = step >> 1 if step >> 1 < stages - 1 else 255  # what was ripe stays so
                today[code + step] = land.code_for(crop, stage, step & 1)
            code += 2 * stages
        return today

"""Still Standing: what outlasts a scene. That is the tables, the run and the best runs."""

from lantern.core.rng import Random
from lantern.core.scenes import SceneRules

from .model.run import KEEPS, Run, Score

POCKETS, CRAFT, MAP, BOARD, BED = range(5)  # the backpack's tabs, which two scenes share
# Those of medals.toml, in the order of their bits.
_MEDALS = "camper challenger matador trapper big_game friend finalist won0 won1 won2"


class Game(SceneRules):
    SAVE_VERSION = 3

    def __init__(self, rng: Random, folder: str) -> None:
        from .model.tables import read_items, read_kinds

        super().__init__(rng, folder)
        self.items = read_items(self)
        self.kinds = read_kinds(self)
        self.run: Run | None = None
        self.records: list[Score] = []  # best first
        self.feats = 0  # a bit for each medal, which unlock contestants and islands
        self.kind, self.island, self.rot = self.kinds.cast[0], 0, KEEPS  # the last choices
        self.go("title")

    def award(self, name: str) -> None:
        """Note the medal of that `name` too, since rules cannot ask the console for it."""
        super().award(name)
        self.feats |= 1 << _MEDALS.count(" ", 0, _MEDALS.find(name))

    def new_run(self) -> Run:
        return Run(self, self.items, self.kinds)

    def progress(self) -> str:
        if self.run:
            return "Day %d, %d left standing" % (max(1, self.run.day), len(self.run.rivals) + 1)
        return "Best score %d" % self.records[0].score if self.records else ""

    def save(self) -> bytes:
        if not (self.run or self.records):
            return b""
        from .saves import SAVE

        return SAVE.save(self)

    def load(self, data: bytes, version: int) -> None:
        if version < 3:
            from .old_saves import upgrade

            data = upgrade(data, version, self.items, self.kinds)
        from .saves import SAVE
        from .settling import settle

        SAVE.load(self, data)
        settle(self)

    def snapshot(self) -> object:
        return (
            super().snapshot(),
            self.kind,
            self.rot,
            self.feats,
            self.records,
            self.run and self.run.snapshot(),
        )

"""Still Standing: what outlasts a scene. That is the tables, the run and the best runs."""

from lantern.core.rng import Random
from lantern.core.scenes import SceneRules

from .model.results import Result
from .model.run import DAY, KEEPS, Run


class Game(SceneRules):
    SAVE_VERSION = 2

    def __init__(self, rng: Random, folder: str) -> None:
        from .model.tables import read_items, read_kinds, read_recipes

        super().__init__(rng, folder)
        self.items = read_items(self)
        self.kinds = read_kinds(self)
        self.recipes = read_recipes(self, self.items)
        self.run: Run | None = None
        self.records: list[Result] = []  # best first
        self.kind, self.rot = self.kinds.cast[0], KEEPS  # the last choices for a new run
        self.go("title")

    def new_run(self) -> Run:
        return Run(self, self.items, self.kinds, self.recipes)

    def save(self) -> bytes:
        if not (self.run or self.records):
            return b""
        from .saves import SAVE

        return SAVE.save(self)

    def progress(self) -> str:
        if self.run:
            return "Day %d on the island" % (self.run.clock // DAY + 1)
        return "Best score %d" % self.records[0].score

    def load(self, data: bytes, version: int) -> None:
        from .saves import SAVE, settle

        if version == 1:
            from .saves_v1 import upgrade

            data = upgrade(data, self.items, self.kinds)
        SAVE.load(self, data)
        if self.kind not in self.kinds.cast:
            self.kind = self.kinds.cast[0]
        if self.run:
            settle(self.run, self.kind)

    def snapshot(self) -> object:
        return (
            super().snapshot(),
            self.kind,
            self.rot,
            self.records,
            self.run and self.run.snapshot(),
        )

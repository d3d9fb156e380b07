"""Harvest: what outlasts a scene. That is the tables and the farm."""

from lantern.core.rng import Random
from lantern.core.scenes import SceneRules

from .model.farm import Farm
from .model.items import Items


class Game(SceneRules):
    SAVE_VERSION = 2

    def __init__(self, rng: Random, folder: str) -> None:
        from .model.tables import read_tables

        super().__init__(rng, folder)
        self.items = Items()
        self.crops, self.start = read_tables(self, self.items)
        self.farm = self.new_farm()
        self.started = False  # whether there is a farm to continue
        self.go("title")

    def new_farm(self) -> Farm:
        return Farm(self.crops, self.items, self.start)

    def weather(self) -> str:
        """Return the name of today's tune, picture and words."""
        return "rainy" if self.farm.raining else "sunny"

    def save(self) -> bytes:
        if not self.started:
            return b""
        from .saves import SAVE, survey

        if not self.farm.land.cells:  # its plots are still as they were saved
            return SAVE.save(self)
        survey(self.farm)
        data = SAVE.save(self)
        self.farm.plots = []
        return data

    def progress(self) -> str:
        return "Day %d, %s" % (
            self.farm.day,
            "with the boat" if self.farm.has_boat else "%d gold" % self.farm.gold,
        )

    def load(self, data: bytes, version: int) -> None:
        from .saves import SAVE, settle

        if version == 1:
            from .saves_v1 import upgrade

            data = upgrade(data, self.items)
        SAVE.load(self, data)
        settle(self.farm, self.start.bag[0])
        self.started = True

    def snapshot(self) -> object:
        return super().snapshot(), self.farm.snapshot()

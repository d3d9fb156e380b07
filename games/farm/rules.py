"""Harvest: what outlasts a scene. That is the tables and the farm."""

from lantern.core.rng import Random
from lantern.core.scenes import SceneRules

from .model.farm import SEASONS, Farm


class Game(SceneRules):
    SAVE_VERSION = 4
    days_tune = "sunny"  # chosen each morning

    def __init__(self, rng: Random, folder: str) -> None:
        from .model.tables import no_items, read_tables

        super().__init__(rng, folder)
        self.items = no_items()
        self.crops, self.start = read_tables(self, self.items)
        self.farm = Farm(self.crops, self.items, self.start)
        self.started = False  # whether there is a farm to continue
        self.go("title")

    def progress(self) -> str:
        farm = self.farm
        year = (farm.day - 1) // (4 * self.start.days[0]) + 1
        return "%s %d, year %d" % (SEASONS[farm.season()].decode(), farm.date(), year)

    def save(self) -> bytes:
        if not self.started:
            return b""
        from lantern.core.pack import pack
        from lantern.core.record import DICE

        from .saves import FARM, survey

        farm, plots = self.farm, self.farm.plots
        survey(farm)
        values = DICE.write(self.rng, self), FARM.write(farm, self)
        farm.plots = plots
        farm.seeds = farm.goods = farm.fallen = ()
        return pack(values)

    def load(self, data: bytes, version: int) -> None:
        from lantern.core.record import DICE, Record

        from .saves import FARM, settle

        if version < self.SAVE_VERSION:
            from .old_saves import upgrade

            data = upgrade(data, version, self.items)
        Record(("rng", DICE), ("farm", FARM)).load(self, data)
        settle(self.farm)
        self.started = True

    def snapshot(self) -> object:
        return super().snapshot(), self.farm.snapshot()

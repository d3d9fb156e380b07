"""What outlasts a scene. Start here, and go on to scenes/room.py."""

from lantern.core.bag import Bag
from lantern.core.menu import Dialogue
from lantern.core.rng import Random
from lantern.core.scenes import SceneRules
from lantern.core.story import Passage


class Game(SceneRules):
    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        # What is imported inside this method, `save` or `load` leaves the memory afterwards.
        from lantern.core.columns import read_table

        from .declared import Items, Rooms, Things

        self.items = read_table(self, "tables/items.toml", Items, blank=True)
        self.rooms = read_table(self, "tables/rooms.toml", Rooms)
        self.things = read_table(self, "tables/things.toml", Things)
        self.restart()
        self.go("title")

    def restart(self) -> None:
        self.room = self.came_from = 0  # rows of the table of rooms
        self.bag = Bag(10, bytes(self.items.most))
        self.done = [0] * len(self.things)

    def dialogue(self, passage: str) -> Dialogue:
        return Dialogue(Passage(self, passage).pages(), rows=2)

    def save(self) -> bytes:
        from .saves import SAVE

        return SAVE.save(self)

    def load(self, data: bytes, version: int) -> None:
        from .saves import SAVE

        SAVE.load(self, data)

    def snapshot(self) -> object:
        return super().snapshot(), self.room, self.bag.items, self.bag.counts, self.done

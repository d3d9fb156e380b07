"""Catching Stars: the modes and their records. A round itself is in model/sky.py."""

from lantern.core.fields import list_of, whole
from lantern.core.record import Record
from lantern.core.rng import Random
from lantern.core.scenes import SceneRules

from .model.sky import READY, Sky

FESTIVAL, CLASSIC, ENDLESS = range(3)

_SAVE = Record(("mode", whole(0, ENDLESS)), ("records", list_of(whole(0, 1_000_000_000), 3)))


class Game(SceneRules):
    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        self.mode = FESTIVAL
        self.records = [0, 0, 0]  # by mode: the fewest ticks to win, or in Endless the most stars
        self.new_record = False
        self.has_played = False
        self.sky = Sky(self, True, False)
        self.go("title")

    def time(self) -> int:
        """Return the ticks that this round has lasted."""
        return max(0, self.sky.ticks - READY)

    def save(self) -> bytes:
        return _SAVE.save(self) if self.has_played else b""

    def load(self, data: bytes, version: int) -> None:
        _SAVE.load(self, data)
        self.has_played = True

    def snapshot(self) -> object:
        sky = self.sky
        round_ = (sky.basket, sky.stars, sky.lives, sky.grace, sky.ticks, sky.x, sky.y, sky.speed)
        return super().snapshot(), self.mode, self.records, round_

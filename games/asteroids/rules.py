"""Asteroids: what outlasts a scene. Start here, and go on to scenes/title.py."""

from lantern.core.rng import Random
from lantern.core.scenes import SceneRules

from .model.records import Records
from .model.settings import CUSTOM, PRESETS, VOYAGE, Settings
from .model.trip import LAST_WAVE, Trip


class Game(SceneRules):
    SAVE_VERSION = 2

    def __init__(self, rng: Random, folder: str) -> None:
        from .model.tables import read_presets

        super().__init__(rng, folder)
        self.presets = read_presets(self)
        self.preset = 0
        self.custom: Settings | None = None  # until it is changed, Custom follows the file
        self.records = Records()
        self.initials = bytearray(b"AAA")
        self.checkpoint = Trip()  # the voyage, as it was when its sector began
        self.score = 0  # of a game of Classic that is in play
        self.go("title")

    def settings(self) -> Settings:
        return self.custom if self.custom and self.preset == CUSTOM else self.presets[self.preset]

    def change_preset(self, change: int) -> None:
        self.preset = (self.preset + change) % len(PRESETS)
        self.emit("move")

    def end_sector(self, trip: Trip, scene: str) -> None:
        """Keep a `trip` that has beaten a boss, and go to that `scene`."""
        trip.next_sector()
        self.checkpoint, self.wants_save = trip, True
        self.go(scene)

    def award_classic(self, score: int) -> None:
        if score >= 10_000:
            self.award("old_school")

    def progress(self) -> str:
        wave, best = self.checkpoint.wave, self.records.score(VOYAGE)
        if wave > 1:
            words = "%s %d" % ("Endless" if wave > LAST_WAVE else "Wave", wave)
            return words + ", best %d" % best if best else words
        best = best or max([self.records.score(preset) for preset in range(VOYAGE)])
        return "Best %d" % best if best else ""

    def save(self) -> bytes:
        from .saves import SAVE

        finished = self.records.rows[:]
        self.records.add(self.preset, self.score, self.initials)  # so quitting Classic keeps it
        data = SAVE.save(self)
        self.records.rows = finished
        return data

    def load(self, data: bytes, version: int) -> None:
        from .saves import SAVE, from_version_1

        SAVE.load(self, from_version_1(data, self) if version == 1 else data)
        if self.checkpoint.hull > self.checkpoint.full_hull():
            raise ValueError("the ship has more hearts than its hull holds")
        self.award_classic(self.records.score(0))

    def snapshot(self) -> object:
        classic = self.preset, self.settings()
        return super().snapshot(), classic, self.checkpoint, self.records, self.initials

"""Asteroids: what outlasts a scene. Start here, and go on to scenes/title.py."""

from lantern.core.result import Result
from lantern.core.rng import Random
from lantern.core.rules import LOST
from lantern.core.scenes import SceneRules
from lantern.core.scores import Entry, HighScores

from .model.settings import CUSTOM, PRESETS, Settings
from .model.tables import read_presets
from .saves import PLACES, SAVE


class Game(SceneRules):
    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        self.presets = read_presets(self)
        self.preset = 0
        self.custom: Settings | None = None  # until it is changed, Custom follows the file
        self.top_fives = [[Entry()] * PLACES for _ in PRESETS]
        self.initials = bytearray(b"AAA")
        self.score = 0  # of the game in play, or of the last one
        self.go("title")

    def settings(self) -> Settings:
        return self.custom if self.custom and self.preset == CUSTOM else self.presets[self.preset]

    def high_score(self) -> int:
        return self.top_fives[self.preset][0].score

    def change_preset(self, change: int) -> None:
        self.preset = (self.preset + change) % len(PRESETS)
        self.emit("move")

    def scores(self) -> HighScores:
        return HighScores(self.top_fives[self.preset], self.initials)

    def finish(self) -> None:
        result = Result(self.scores(), self.score)
        if not result.signing:
            self.outcome = self.tune = LOST
        self.go("initials" if result.signing else "scores", result)

    def save(self) -> bytes:
        finished = self.top_fives[self.preset][:]
        if self.scene.name == "play":  # quitting in the middle of a game keeps its score
            self.scores().add(self.score)
        data = SAVE.save(self)
        self.top_fives[self.preset][:] = finished
        return data

    def load(self, data: bytes, version: int) -> None:
        SAVE.load(self, data)

    def snapshot(self) -> object:
        return super().snapshot(), self.preset, self.settings(), self.top_fives, self.initials

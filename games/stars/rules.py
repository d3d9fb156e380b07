"""Catching Stars: the modes and their records. A round itself starts in model/sky.py."""

from lantern.core.rng import Random
from lantern.core.scenes import SceneRules

from .model.festival import Festival

FESTIVAL, CLASSIC, ENDLESS, NIGHTS = range(4)
MODES = (b"Festival", b"Classic", b"Endless", b"Nights")
GRADES = b"-CBAS"  # by number: 0 is a night that has not been won


class Game(SceneRules):
    SAVE_VERSION = 2

    def __init__(self, rng: Random, folder: str) -> None:
        from .model.tables import read_nights

        super().__init__(rng, folder)
        self.nights = read_nights(self)
        self.mode = NIGHTS
        # By mode: the fewest ticks to win, or in Endless the most stars, and the best score.
        self.records, self.scores = [0, 0, 0], [0, 0, 0]
        # By night, for each place in the album: the best grade and the best score.
        self.grades, self.night_scores = [0] * 12, [0] * 12
        self.night = 0  # the row of the one in play
        self.new_record = self.has_played = False
        self.go("title")

    def festival(self) -> Festival:
        """Return a new round of the chosen mode, which is any but NIGHTS."""
        return Festival(self, builds_up=self.mode != CLASSIC, endless=self.mode == ENDLESS)

    def is_finale(self, row: int) -> bool:
        return "dragon" in self.nights.twists[row]

    def night_title(self, row: int) -> bytes:
        number = b"Finale: " if self.is_finale(row) else b"Night %d: " % (row + 1)
        return number + self.nights.place[row]

    def next_night(self) -> int:
        """Return the first night that is not won, or else the first with the worst grade."""
        grades = self.grades[: len(self.nights)]
        return grades.index(min(grades))

    def nights_won(self) -> int:
        return len(self.nights) - self.grades[: len(self.nights)].count(0)

    def award_records(self) -> None:
        """Award the medals that the records show to be earned."""
        if self.records[FESTIVAL]:
            self.award("still_water")
        if self.records[CLASSIC]:
            self.award("old_ways")
        if self.records[ENDLESS] >= 200:
            self.award("deep_basket")

    def progress(self) -> str:
        if self.nights_won():
            return "%d of %d constellations" % (self.nights_won(), len(self.nights))
        if self.records[ENDLESS]:
            return "Most stars %d" % self.records[ENDLESS]
        seconds = (self.records[FESTIVAL] or self.records[CLASSIC]) // 60
        return "Best time %d:%02d" % (seconds // 60, seconds % 60) if seconds else ""

    def save(self) -> bytes:
        from .saves import SAVES

        return SAVES[self.SAVE_VERSION].save(self) if self.has_played else b""

    def load(self, data: bytes, version: int) -> None:
        from .saves import SAVES

        SAVES[version].load(self, data)
        self.has_played = True
        self.award_records()

    def snapshot(self) -> object:
        kept = self.mode, self.records, self.scores, self.grades, self.night_scores
        return super().snapshot(), kept

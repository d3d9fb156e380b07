"""What a voyage carries from wave to wave."""

from micropython import const

SECTORS = ("Amber Drift", "Serpent Nebula", "Black Spiral")
SECTOR_WAVES = const(5)  # the last of which has a boss
LAST_WAVE = const(15)  # after it the sectors come round again, harder
TOP_WAVE = const(990)
MOST_CRYSTALS = const(99)

# Each is an attribute of a Trip, with its highest level. views/dock.py has their words.
UPGRADES = (
    ("rapid", 2),
    ("fork", 1),
    ("tail_gun", 1),
    ("pierce", 2),
    ("heavy", 2),
    ("seeker", 1),
    ("shrapnel", 1),
    ("nova", 1),
    ("battery", 2),
    ("plating", 3),
    ("magnet", 2),
    ("flywheel", 1),
)


class Trip:
    def __init__(self) -> None:
        self.wave = 1
        self.score = self.crystals = 0
        self.rapid = self.fork = self.tail_gun = self.pierce = self.heavy = self.seeker = 0
        self.shrapnel = self.nova = self.battery = self.plating = self.magnet = self.flywheel = 0
        self.hull = self.full_hull()

    def full_hull(self) -> int:
        return 4 + self.plating

    def sector(self) -> int:
        """Return which of SECTORS it is in."""
        return (self.wave - 1) % LAST_WAVE // SECTOR_WAVES

    def lap(self) -> int:
        """Return how often it has been through them all."""
        return (self.wave - 1) // LAST_WAVE

    def has_boss(self) -> bool:
        return self.wave % SECTOR_WAVES == 0

    def next_sector(self) -> None:
        """Go on from a boss, with two hearts mended."""
        self.wave += 1 if self.wave < TOP_WAVE else 1 - LAST_WAVE
        self.hull = min(self.hull + 2, self.full_hull())

    def copy(self) -> "Trip":
        other = Trip()
        other.wave, other.score = self.wave, self.score
        other.hull, other.crystals = self.hull, self.crystals
        for name, _ in UPGRADES:
            setattr(other, name, getattr(self, name))
        return other

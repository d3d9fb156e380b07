"""What a run consists of, and the three needs that every creature lives by."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.core.bag import Bag
    from lantern.core.rng import Random

HOUR = const(200)  # ticks
DAY = const(4800)  # each starts at six in the morning
COLUMNS = const(48)
CELLS = const(1920)
RIVALS = const(9)
LITTER = const(8)  # the most things that lie on the ground

# The kinds of cell. From PLANTS on they come in pairs: ripe, then picked.
SEA = const(0)
BEACH = const(1)
FOREST = const(2)
ROCKS = const(3)
POND = const(4)
MEADOW = const(5)
PLANTS = const(8)
GROUND = b"\0\1\2\3\4\5\2\3\1\1\5\5\5\5\3\3\2\2\2\2\5\5\1\1\3\3\2\2"  # what each stands on
BLOCKS = b"\1\0\0\0\0\0\1\1\1\1\1\1" + bytes(16)

DX = (0, 0, -1, 1)  # by facing: up, down, left, right
DY = (-1, 1, 0, 0)


class Creature:
    """A contestant or an animal. Its needs are 0 hunger, 1 hydration and 2 sleep.

    A full level is 4 x points x ticks to fainting, and a waking tick takes 4 x points. So the
    countdown is exact, with no remainder to drift, at a half and at a quarter of the pace too.
    """

    def __init__(self, kinds: Any, kind: int) -> None:
        self.kind = kind
        self.points, self.full = kinds.needs[kind]  # full[3] is the ticks of a full sleep
        self.levels: list[int] = list(self.full[:3])
        self.health: int = kinds.health[kind]
        self.rest = 0  # 0 awake, 1 asleep, 2 asleep in a shelter
        self.temper = 0  # an animal's turns of attack left, or below 0 of flight
        self.x = self.y = self.moving = self.den = 0
        self.facing = 1

    def live(self, ticks: int, clock: int) -> int:
        """Let ticks pass, from `clock` on. Return the need that has run out, or -1."""
        levels, points = self.levels, self.points
        pace = ticks * 4 >> self.rest
        levels[0] -= points[0] * pace
        levels[1] -= points[1] * pace
        if self.rest:
            # The remainder is dealt out by the clock: any `span` ticks in a row give one full bar.
            full, span = self.full[2], self.full[3]
            odd, phase = full % span, clock % span
            gain = full // span * ticks + odd * (phase + ticks) // span - odd * phase // span
            levels[2] = min(full, levels[2] + gain * self.rest)
        else:
            levels[2] -= points[2] * pace
        return 0 if levels[0] <= 0 else 1 if levels[1] <= 0 else 2 if levels[2] <= 0 else -1

    def gain(self, need: int, points: int) -> None:
        """Add points to a need, up to full, or take them off."""
        full, most = self.full[need], self.points[need]
        level = self.levels[need] + max(-most, min(most, points)) * (full // most)
        self.levels[need] = max(0, min(full, level))

    def share(self, need: int, whole: int = 100) -> int:
        """Return a level out of `whole`, rounded up."""
        return int(-(-self.levels[need] // (self.full[need] // whole + 1)))

    def lag(self, index: int, clock: int) -> int:
        """Return how many pixels short of its x and y an animal still is: see wildlife.py."""
        return 16 - ((clock - index) % 12 + 1) * 4 // 3 if self.moving else 0


class Run:
    """All that is saved of a run. newrun.py fills it in; the island is grown from the seed."""

    seed: int
    rot: int  # 0 nothing spoils, 1 food spoils, 2 and rot spreads
    rng: Random
    clock: int
    hero: Creature
    animals: list[Creature]
    rivals: int
    bag: Bag
    litter: Bag  # what lies on the ground
    spots: list[int]  # and where: x + 1024 * y
    picked: bytearray  # a bit a cell
    seen: bytearray  # a bit for each square of four cells
    lesson: int
    remark: int  # what the host has to say: lessons are 1 to 5, and rivals 11 to 19
    wake_at: int
    shelter: int  # its cell
    fire: int
    fire_until: int
    cast: int  # when the fish will bite
    flight: int  # the ticks that a throw has left
    aim: int  # its direction + 4 * its slot of `litter`


def learn(run: Run, lesson: int) -> None:
    """If this is the lesson in hand, have the host give the next: drink, eat, tire, sleep."""
    if run.lesson == lesson and not run.remark:
        run.lesson = run.remark = lesson + 1


def flatten(run: Run | None) -> list[Any]:
    """Return a run as `pack` takes it. saves.py reads it back."""
    if not run:
        return []
    return [
        (run.seed, run.rot, run.clock, run.lesson, run.rivals, run.remark, run.wake_at),
        (run.fire, run.fire_until, run.shelter, run.cast, run.flight, run.aim),
        [
            [c.kind, c.x, c.y, c.facing, c.moving, c.rest, c.health, c.temper, c.den] + c.levels
            for c in [run.hero] + run.animals
        ],
        [(bag.items, bag.counts, bag.extras, bag.selected) for bag in (run.bag, run.litter)],
        run.spots,
        run.picked,
        run.seen,
        run.rng.state,
    ]

"""One of the nights round the lake. Its stars fall along a path that a good rower can follow."""

from __future__ import annotations

from micropython import const

from lantern.core import WIDTH
from lantern.core.pad import Pad
from lantern.core.rules import Rules

from . import things
from .boat import BASKET_Y
from .sky import Sky
from .things import FOOD, PUFF, SPLASH, STAR, TUMBLING, WRECK, Kind, Thing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .tables import Nights

# How far across each star of a formation lands from the one before.
_FORMATIONS = {
    "one": (0,),
    "column": (0, 0, 0, 0),
    "stairs": (0, 14, 14, 14, 14),
    "wave": (0, 16, 12, 0, -12, -16),
    "zigzag": (0, 24, -24, 24, -24),
}
# What a word of tables/nights.toml needs room for.
_NEEDS = {
    "comet": [(things.COMET, 2), (things.MARK, 2)],
    "firework": [(things.ROCKET, 1)],
    "wind": [(things.LEAF, 2)],
    "current": [(things.RIPPLE, 3)],
    "lanterns": [(things.LANTERN, 3)],
    "hulks": [(things.HULK, 2)],
    "lightning": [(things.LIGHTNING, 1)],
}
_BEAT = const(14)  # ticks between the stars of a formation
_FOOD_EVERY = const(1000)
_GUST_EVERY = const(330)


class Night(Sky):
    """The night in that `row` of the table `nights`. It is won if the goal is met by dawn."""

    room: tuple[tuple[Kind, int], ...] = ((FOOD, 1), (STAR, 10), (WRECK, 8))

    def __init__(self, game: Rules, nights: Nights, row: int) -> None:
        self._falls = [word.decode() for word in nights.falls[row].split()]
        room = list(self.room)
        for word in self._falls + list(nights.twists[row]):
            room += [need for need in _NEEDS.get(word, ()) if need not in room]
        super().__init__(game, room)
        self.nights, self.row = nights, row
        self.goal, self.dawn = nights.goal[row], nights.seconds[row] * 60
        self.is_misty = "mist" in nights.twists[row]
        self.missed = self.wind = self.current = 0
        self._flight = 9600 // nights.speed[row]  # the ticks from sending anything to its landing
        self._path = WIDTH // 2  # where the latest star will land
        self._steps: tuple[int, ...] = ()  # of the formation that is being sent
        self._step = self._turn = self._wait = self._side = 0

    def won(self) -> bool:
        return self.ticks >= self.dawn and self.stars >= self.goal

    def lost(self) -> bool:
        return not self.lives or (self.ticks >= self.dawn and not self.won())

    def share(self) -> int:
        """Return the percentage of the stars that was caught."""
        return 100 * self.stars // max(1, self.stars + self.missed)

    def grade(self) -> int:
        """Return the grade that a win has earned, from 1 for C to 4 for S."""
        over_par = self.share() - 4 * self.hits - self.nights.par[self.row]
        if over_par >= 5 and not self.hits:
            return 4
        return 3 if over_par >= 0 else 2 if over_par >= -10 else 1

    def miss(self, star: Thing, worth: int) -> None:
        self.missed += worth
        self.streak, self.multiplier = 0, 1
        self.spawn(PUFF, star.x, star.y - 3, pose=SPLASH)
        self.game.emit("splash")

    def direct(self, pad: Pad) -> None:
        """A kind that this night has no room for is simply not spawned."""
        ticks, rng = self.ticks, self.game.rng
        if ticks > self.dawn - self._flight - 50:  # let the sky empty
            return
        self._wait -= 1
        if self._wait <= 0:
            self._send_stars()
        if ticks % self.nights.wreckage[self.row] == 0:
            if rng.below(3) or not self._send(things.HULK, self._path, 0, 100):
                self._send(WRECK, self._beside(18 + rng.below(39)), 0, 100 + rng.below(51))
        if ticks % _FOOD_EVERY == _FOOD_EVERY // 2:
            power = (ticks // _FOOD_EVERY + self.row) % 3
            self._send(FOOD, self._beside(12), 0, self.nights.speed[self.row] - 10, power)
        if ticks % _GUST_EVERY == 1:
            self._gust(1 if ticks // _GUST_EVERY & 1 else -1)
        if ticks % 40 == 7 and self.wind:
            self.spawn(
                things.LEAF, 0 if self.wind > 0 else WIDTH, 16 + rng.below(55), self.wind * 6
            )
        if ticks % 40 == 7 and self.current:
            self.spawn(things.RIPPLE, rng.below(WIDTH), 104 + rng.below(14), self.current)
        if ticks % 150 == 3:
            self.spawn(things.LANTERN, 20 + rng.below(WIDTH - 40), 78, 0, -16)
        if ticks % 260 == 259 and self.spawn(things.LIGHTNING, self.boat.x, 54, pose=0):
            self.game.emit("rumble")

    def _send(self, kind: Kind, x: int, vx: int, vy: int, pose: int = TUMBLING) -> bool:
        """Start one of a `kind` so far off that the speeds `vx`, `vy` bring it to `x` on time."""
        vx += self.wind
        x, y = x - vx * self._flight // 100, BASKET_Y - vy * self._flight // 100
        return self.spawn(kind, x, y, vx, vy, pose)

    def _send_stars(self) -> None:
        nights, row = self.nights, self.row
        self._wait = nights.pause[row]
        if self._step == len(self._steps):  # leap to the next formation, which leads to the middle
            name = self._falls[self._turn % len(self._falls)]
            far = nights.leap[row]
            self._path = self._beside(far - self.game.rng.below(far * 2 // 3))
            self._side = 1 if self._path < WIDTH // 2 else -1
            self._turn += 1
            self._step, self._steps = 0, _FORMATIONS.get(name, ())
            if name == "comet":
                self._send(things.COMET, self._path, self._side * 170, 190)
                self.spawn(things.MARK, self._path, 117)
                self.game.emit("comet")
            elif name == "firework":
                self.spawn(things.ROCKET, self._path, 84, 0, -150)
                self._wait += 50
        if self._steps:
            self._path += self._side * self._steps[self._step]
            self._send(STAR, self._path, 0, nights.speed[row])
            self._step += 1
            if self._step < len(self._steps):
                self._wait = _BEAT

    def _beside(self, distance: int) -> int:
        """Return a place at that `distance` from the path, on a side that has room for it."""
        left, right = self._path - distance, self._path + distance
        if left < 10 and right > WIDTH - 10:
            return 10 if self._path > WIDTH // 2 else WIDTH - 10
        return right if left < 10 or (right <= WIDTH - 10 and self.game.rng.below(2)) else left

    def _gust(self, way: int) -> None:
        """Turn the wind or the current, if this night has one, that `way`."""
        if "current" in self.nights.twists[self.row]:
            self.current = way * 75
            self.game.emit("gust")
            for ripple in self.of_kind[things.RIPPLE]:
                ripple.vx = self.current
        if "wind" in self.nights.twists[self.row]:
            self.wind = way * (25 + self.game.rng.below(21))
            self.game.emit("gust")
            for thing in self.things:
                if thing.kind is STAR or thing.kind is WRECK:
                    landing = thing.x + self.wind * (BASKET_Y - thing.y) // (thing.vy or 1)
                    if 0 < landing < WIDTH:  # none is blown out of reach
                        thing.vx = self.wind

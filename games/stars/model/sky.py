"""One round: the basket, and all that falls towards it. Positions are fixed point."""

from micropython import const

from lantern.core import HEIGHT, WIDTH
from lantern.core.fixed import ONE
from lantern.core.rules import Rules

STAR = const(0)
FOOD = const(1)
SATELLITE = const(2)


class Kind:
    """Speeds are hundredths of a pixel a tick. A festival builds up from `calm` of it to `full`."""

    def __init__(
        self, width: int, height: int, slowest: int, fastest: int, calm: int, full: int
    ) -> None:
        self.width, self.height = width, height
        self.slowest, self.fastest = slowest, fastest
        self.calm, self.full = calm, full


KINDS = (
    Kind(7, 7, slowest=31, fastest=109, calm=2, full=10),
    Kind(9, 9, slowest=16, fastest=78, calm=1, full=5),
    Kind(7, 5, slowest=94, fastest=156, calm=3, full=15),
)
# Each falling thing has a slot for good, and so one sprite.
SLOTS = bytes([kind for kind in range(3) for _ in range(KINDS[kind].full)])
_FIRST_SLOT = [list(SLOTS).index(kind) for kind in range(3)]
_FULL_AT = const(100)  # the seconds in which it builds up

GOAL = const(66)
LIVES = const(3)
GRACE = const(90)  # ticks after a hit in which satellites pass through
READY = const(60)  # ticks before anything falls

BASKET_WIDTH = const(18)
BASKET_HEIGHT = const(9)
BASKET_TOP = const(106)
BASKET_SPEED = 23 * ONE // 10

_NEAR = (BASKET_TOP - 9) * ONE  # above this, nothing can touch the basket
_RIGHTMOST = (WIDTH - BASKET_WIDTH) * ONE


class Sky:
    def __init__(self, game: Rules, builds_up: bool, endless: bool) -> None:
        self._game = game
        self._builds_up = builds_up
        self._endless = endless
        self.basket = _RIGHTMOST // 2
        self.stars = self.ticks = self.grace = 0
        self.lives = LIVES
        self.x = [0] * len(SLOTS)  # in whole pixels
        self.y = [-16 * ONE] * len(SLOTS)
        self.speed = [0] * len(SLOTS)  # 0 while a slot is not in use
        self.touched_x = 0  # where the last thing met the basket
        self._fill()

    def won(self) -> bool:
        return self.stars >= GOAL and not self._endless

    def step(self, dx: int) -> None:
        if dx:
            self.basket = min(max(self.basket + dx * BASKET_SPEED, 0), _RIGHTMOST)
        self.ticks += 1
        if self.ticks <= READY:
            if self.ticks == READY:
                self._game.emit("go")
            return
        if self.grace:
            self.grace -= 1
        if self.ticks % 60 == 30:
            self._fill()
        # The hot loop: locals, and the overlap test written out instead of called.
        xs, ys = self.x, self.y
        speeds, near = self.speed, _NEAR
        left = self.basket >> 16
        for slot in range(len(ys)):
            y = ys[slot] = ys[slot] + speeds[slot]
            if y < near:
                continue
            kind = KINDS[SLOTS[slot]]
            y >>= 16
            if y >= HEIGHT:
                self._drop(slot, 0)
            elif (
                BASKET_TOP - kind.height < y < BASKET_TOP + BASKET_HEIGHT
                and left - kind.width < xs[slot] < left + BASKET_WIDTH
            ):
                self._catch(slot)
                if not self.lives or self.won():
                    return

    def _catch(self, slot: int) -> None:
        kind = SLOTS[slot]
        if kind == SATELLITE:
            if self.grace:
                return
            self.lives -= 1
            self.grace = GRACE
            self._game.emit("hit")
        elif kind == STAR:
            self.stars += 1
            self._game.emit("star" if self.stars % 11 else "milestone")
        elif self.lives < LIVES:
            self.lives += 1
            self._game.emit("food")
        else:
            self._game.emit("full")
        self.touched_x = self.x[slot]
        self._drop(slot, 0)

    def _fill(self) -> None:
        """Bring more slots into use, as far as the round has built up."""
        progress = min(self.ticks // 60, _FULL_AT) if self._builds_up else _FULL_AT
        for kind in range(3):
            # Wreckage builds up steadily. The stars hold back, and come in a shower at the end.
            share = progress**4 // _FULL_AT**3 if kind == STAR else progress
            calm, full = KINDS[kind].calm, KINDS[kind].full
            count = calm + (full - calm) * share // _FULL_AT
            for slot in range(_FIRST_SLOT[kind], _FIRST_SLOT[kind] + count):
                if not self.speed[slot]:
                    self._drop(slot, HEIGHT if kind == SATELLITE else 40)

    def _drop(self, slot: int, spread: int) -> None:
        """Start a slot again in a new column, up to `spread` pixels above the top."""
        rng = self._game.rng
        kind = KINDS[SLOTS[slot]]
        column = rng.below(WIDTH - kind.width)
        self.x[slot] = column + (column >= self.x[slot])  # any column but the last one
        self.y[slot] = -(kind.height + (rng.below(spread) if spread else 0)) * ONE
        self.speed[slot] = rng.between(kind.slowest * ONE // 100 + 1, kind.fastest * ONE // 100)

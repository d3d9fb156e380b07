"""The last night: a dragon has swallowed the moon, and only thrown stars make it let go."""

from __future__ import annotations

from micropython import const

from lantern.core.pad import B, Pad
from lantern.core.rules import Rules

from .boat import BASKET_Y
from .night import Night
from .things import BURST, FOOD, NEAR, PUFF, STAR, Kind, Thing, land_wreck

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .tables import Nights
    from .things import Sky

HOLDS = const(3)  # the stars that can be kept for throwing
THROW_SPEED = const(300)
_SWEEP = const(124)  # the pixels that it flies before it turns
_BOB = b"\0\1\2\3\4\5\5\6\6\6\5\5\4\3\2\1\0\0"
_BREATH = const(130)  # the ticks from one to the next. It roars through the last 30 of them


def _follow(part: Thing, sky: Sky) -> None:
    """Each part of the dragon flies the same path, `count` behind the head."""
    assert isinstance(sky, Finale)
    distance = (sky.flown - part.count) // 100
    along = distance % (2 * _SWEEP)
    part.vx = sky.pace if along < _SWEEP else -sky.pace
    part.x = 18 + (along if along < _SWEEP else 2 * _SWEEP - along)
    part.y = 19 + _BOB[distance // 3 % len(_BOB)]


def _soar(star: Thing, sky: Sky) -> None:
    assert isinstance(sky, Finale)
    head = sky.of_kind[HEAD][0]
    star.alive = star.y > 0
    if star.touches(head.x, head.y, HEAD.width, HEAD.height):
        star.alive = False
        sky.sting(star)


COIL = Kind("coil", 10, 11, _follow)  # its second pose is the tail
HEAD = Kind("head", 22, 17, _follow)  # its poses are calm, roaring and stung
FIRE = Kind("fire", 7, 7, land_wreck, NEAR)
THROWN = Kind("star", 7, 7, _soar)


class Finale(Night):
    """Its goal is so many `stings`. `held` counts the stars that are ready to be thrown."""

    room = ((FOOD, 1), (STAR, 4), (COIL, 4), (HEAD, 1), (FIRE, 5), (THROWN, 2))

    def __init__(self, game: Rules, nights: Nights, row: int) -> None:
        super().__init__(game, nights, row)
        self.stings = self.held = self._stung_until = 0
        self.flown, self.pace = 6000, 40  # in hundredths of a pixel
        self.spawn(HEAD, 0, 0)
        for nth in range(4):
            self.spawn(COIL, 0, 0, pose=int(nth == 0))
            self.of_kind[COIL][nth].count = 3700 - 825 * nth  # so that they move in turn

    def progress(self) -> int:
        return self.stings

    def heap(self) -> int:
        return self.held

    def won(self) -> bool:
        return self.stings >= self.goal

    def anger(self) -> int:
        """Return 0, 1 or 2, for each third of the fight. It flies faster, and breathes more."""
        return 3 * self.stings // (self.goal + 1)

    def catch(self, star: Thing, worth: int) -> None:
        super().catch(star, worth)
        self.held = min(self.held + 1, HOLDS)

    def sting(self, star: Thing) -> None:
        self.stings += 1
        self._stung_until = self.ticks + 6
        self.add_score(30)
        self.spawn(PUFF, star.x, star.y, pose=BURST)
        self.game.emit("sting")
        if self.won():
            self.frozen, self.of_kind[HEAD][0].pose = 90, 2
            self.game.emit("hit")

    def direct(self, pad: Pad) -> None:
        super().direct(pad)
        self.pace = 40 + 10 * self.anger()
        self.flown += self.pace
        if pad.pressed & B:
            if self.held and self.spawn(THROWN, self.boat.x, BASKET_Y - 6, 0, -THROW_SPEED):
                self.held -= 1
                self.game.emit("throw")
            else:
                self.game.emit("tired")
        head, wait = self.of_kind[HEAD][0], -self.ticks % _BREATH
        head.pose = 2 if self.ticks < self._stung_until else int(wait < 30)
        if wait == 30:
            self.game.emit("rumble")
        elif wait == 6:
            self._breathe(head.x + (7 if head.vx > 0 else -7), head.y + 6)

    def _breathe(self, x: int, y: int) -> None:
        """Aim at the boat: one flame, then one to each side of it, then all three."""
        anger = self.anger()
        for side in range(-1, 2):
            if anger == 2 or (side != 0) == (anger == 1):
                across = self.boat.x + side * 20 * anger - x
                self.spawn(FIRE, x, y, across * 115 // (BASKET_Y - y), 115)
        self.game.emit("crack")

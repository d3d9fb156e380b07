"""What is in the air, and what each kind of thing does there.

The kit's Actor, Pool and Figures do the same job, at more cost than thirty things at 60 Hz allow.
"""

from __future__ import annotations

from micropython import const

from lantern.core import WIDTH

from .boat import BASKET_HEIGHT, BASKET_WIDTH, BASKET_Y

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from lantern.core.rules import Rules

    from .boat import Boat

    class Sky(Protocol):
        """What a thing may ask of the round that it is in. sky.py has the real one."""

        game: Rules
        boat: Boat
        ticks: int
        of_kind: dict[Kind, list[Thing]]

        def spawn(
            self, kind: Kind, x: int, y: int, vx: int = 0, vy: int = 0, pose: int = -1
        ) -> bool: ...
        def catch(self, star: Thing, worth: int) -> None: ...
        def miss(self, star: Thing, worth: int) -> None: ...
        def eat(self, power: int) -> None: ...
        def hurt(self, x: int) -> None: ...
        def near_miss(self, x: int) -> None: ...


TUMBLING = const(-1)  # the pose of a thing whose picture goes by its height
NEAR = BASKET_Y - 12  # above this, nothing can touch the basket
_WATER = const(113)
_CLOSE = const(19)  # wreckage that passes within this of the basket's middle is a near miss
WARNING = const(55)  # ticks from the first sparks of lightning to its strike

# The first poses of a puff.
BURST = const(0)
BLAST = const(3)
SPLASH = const(6)
PHEW = const(9)


class Kind:
    """Its picture, art/`name`.bmp, has tiles of `width` by `height`, and so has its box.

    In each tick that one is at `acts_from` or lower, the sky calls `act(thing, sky)`.
    """

    def __init__(
        self,
        name: str,
        width: int,
        height: int,
        act: Callable[[Thing, Sky], None],
        acts_from: int = -999,
    ) -> None:
        self.name, self.width, self.height = name, width, height
        self.act, self.acts_from = act, acts_from


class Thing:
    """One of a `kind`, with its centre at `x`, `y`. Speeds are hundredths of a pixel a tick.

    `pose` is the tile to show, and `count` is for its kind's own use.
    """

    def __init__(self, kind: Kind) -> None:
        self.kind = kind
        self.place(0, 0, 0, 0)
        self.alive = False

    def place(self, x: int, y: int, vx: int, vy: int) -> None:
        self.x, self.y = x, y
        self.fine_x, self.fine_y = x * 100, y * 100
        self.vx, self.vy = vx, vy
        self.pose, self.count = TUMBLING, 0
        self.alive = True

    def touches(self, x: int, y: int, width: int, height: int) -> bool:
        """Return whether it overlaps the box of that size whose centre is `x`, `y`."""
        across, down = width + self.kind.width, height + self.kind.height
        return -across < 2 * (self.x - x) < across and -down < 2 * (self.y - y) < down


def _land_star(star: Thing, sky: Sky, worth: int = 1) -> None:
    if star.touches(sky.boat.x, BASKET_Y, BASKET_WIDTH, BASKET_HEIGHT):
        star.alive = False
        sky.catch(star, worth)
    elif star.y > _WATER:
        star.alive = False
        sky.miss(star, worth)


def _land_food(food: Thing, sky: Sky) -> None:
    food.alive = food.y <= _WATER
    if food.touches(sky.boat.x, BASKET_Y, BASKET_WIDTH, BASKET_HEIGHT):
        food.alive = False
        sky.eat(food.pose)


def land_wreck(wreck: Thing, sky: Sky) -> None:
    """Its `count` is the ticks for which it has been close to the basket."""
    boat = sky.boat
    if wreck.y > BASKET_Y + 7:
        wreck.alive = wreck.y <= _WATER
        if wreck.count:
            wreck.count = 0
            sky.near_miss(wreck.x)
    elif -_CLOSE < wreck.x - boat.x < _CLOSE and not boat.grace:
        wreck.count += 1
        if wreck.touches(boat.x, BASKET_Y, BASKET_WIDTH, BASKET_HEIGHT):
            wreck.alive = False
            sky.hurt(wreck.x)


def _fade(thing: Thing, sky: Sky) -> None:
    """Go through three poses, and vanish."""
    thing.count += 1
    thing.alive = thing.count < 12
    if thing.alive and thing.count & 3 == 0:
        thing.pose += 1


def _land_comet(comet: Thing, sky: Sky) -> None:
    _land_star(comet, sky, 3)


def _flicker(thing: Thing, sky: Sky) -> None:
    thing.count += 1
    thing.pose = thing.count >> 3 & 1
    thing.alive = thing.count < 110 and 0 <= thing.x <= WIDTH


def _glow(mark: Thing, sky: Sky) -> None:
    """Each mark lasts as long as the comet that was sent with it."""
    mark.pose = sky.ticks >> 3 & 1
    mark.alive = sky.of_kind[COMET][sky.of_kind[MARK].index(mark)].alive


def _climb(lantern: Thing, sky: Sky) -> None:
    """Knock aside the stars that it meets, but not out of reach."""
    lantern.alive, lantern.pose = lantern.y > 2, lantern.y >> 1 & 1
    for star in sky.of_kind[STAR] if (sky.ticks + lantern.x) % 4 == 0 else ():
        if star.alive and not star.vx and star.touches(lantern.x, lantern.y - 4, 9, 4):
            star.vx = -40 if star.x > WIDTH - 36 or 36 < star.x < lantern.x else 40
            sky.game.emit("bounce")


def _split(hulk: Thing, sky: Sky) -> None:
    """Break in two. It is safe right underneath."""
    hulk.alive = False
    sky.spawn(WRECK, hulk.x - 4, hulk.y, hulk.vx - 25, hulk.vy)
    sky.spawn(WRECK, hulk.x + 4, hulk.y, hulk.vx + 25, hulk.vy)
    sky.spawn(PUFF, hulk.x, hulk.y, pose=BLAST)
    sky.game.emit("crack")


def _strike(lightning: Thing, sky: Sky) -> None:
    lightning.count += 1
    lightning.alive = lightning.count < WARNING + 10
    if lightning.count == WARNING:
        lightning.pose = 1
        sky.game.emit("crack")
        if lightning.touches(sky.boat.x, BASKET_Y, BASKET_WIDTH, 1) and not sky.boat.grace:
            sky.hurt(lightning.x)
        elif -24 < lightning.x - sky.boat.x < 24:
            sky.near_miss(lightning.x)


def _burst(rocket: Thing, sky: Sky) -> None:
    """Its five stars land one after another, in a row towards the middle."""
    if rocket.y < 26:
        rocket.alive = False
        way = 1 if rocket.x < WIDTH // 2 else -1
        for nth in range(5):
            sky.spawn(STAR, rocket.x, rocket.y, way * nth * 15, 115 - nth * 13)
        sky.spawn(PUFF, rocket.x, rocket.y, pose=BURST)
        sky.game.emit("crack")


STAR = Kind("star", 7, 7, _land_star, NEAR)
FOOD = Kind("food", 9, 9, _land_food, NEAR)  # its pose is its power
WRECK = Kind("wreck", 7, 5, land_wreck, NEAR)
PUFF = Kind("puff", 11, 9, _fade)
# What the later nights bring.
COMET = Kind("comet", 11, 11, _land_comet, NEAR)
MARK = Kind("mark", 15, 5, _glow)  # on the water, where a comet will land
LEAF = Kind("leaf", 11, 3, _flicker)  # shows the wind
RIPPLE = Kind("ripple", 11, 3, _flicker)  # shows the current
LANTERN = Kind("lantern", 9, 12, _climb)
HULK = Kind("hulk", 15, 9, _split, 40)
LIGHTNING = Kind("lightning", 7, 92, _strike)
ROCKET = Kind("rocket", 3, 9, _burst)

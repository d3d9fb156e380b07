"""Draws Classic's space: the rocks, the ship, its bullets and the debris."""

from displayio import Group, TileGrid
from micropython import const

from lantern.core.fixed import cos, sin
from lantern.gfx.sprites import Sheet, set_tile, set_visible

from ..model.bodies import SPAN_X, SPAN_Y
from ..model.space import DIAMETERS, SIZES, WHOLE, WRECK_TICKS, Space
from ..view import ART, hidden_sprite
from .flock import TOP, Flock

_SHAPES = const(4)  # a rock's tiles, which are followed by the same in white for a new one
# In tenths of a millisecond on a PyGamer: a frame's time, and what a bullet and each rock take.
_ROCK_TIME = const(68)
_BULLET_TIME = const(4)
_REDRAW = (15, 7, 4)


class Field:
    def __init__(self, screen: Group, space: Space) -> None:
        self._space = space
        limit, slots = space.settings.asteroid_limit, len(space.rocks)
        self._flocks = [
            Flock(
                screen, _sheet(SIZES[size], DIAMETERS[size]), slots, limit << size, limit // 2 + 3
            )
            for size in range(3)
        ]
        self._sizes = [-1] * slots  # as each rock is shown, or -1 if it is not
        debris, bullet = _sheet("debris", 15), _sheet("bullet", 3)
        self._debris = [hidden_sprite(screen, debris) for _ in range(2)]
        self._blasts = [-99, -99]  # the tick on which each began
        self._bullets = [hidden_sprite(screen, bullet) for _ in space.bullets]
        self._flame = hidden_sprite(screen, _sheet("flame", 7))
        self._wreck = hidden_sprite(screen, _sheet("wreck", 21))
        self._ship = Flock(screen, _sheet("ship", 11), 1, 1, 3)
        self._score = self._next = 0
        self._draw_rocks(999)  # all of them

    def draw(self) -> None:
        space = self._space
        time = _ROCK_TIME - _BULLET_TIME * (len(space.bullets) - space.ammo)
        # A frame with a hit has debris and a new score to pay for.
        self._draw_rocks(time if space.score == self._score else _REDRAW[WHOLE])
        self._draw_ship()
        self._draw_debris()
        self._draw_bullets()

    def _draw_bullets(self) -> None:
        bullets = self._space.bullets
        for index in range(len(bullets)):
            bullet, sprite = bullets[index], self._bullets[index]
            set_visible(sprite, bullet.alive)
            if bullet.alive:
                _center(sprite, bullet.x, bullet.y, 1)

    def _draw_rocks(self, time: int) -> None:
        """Draw rocks in turn until the time is spent. The next frame carries on from there.

        A rock takes two ticks to cross a pixel, and a frame has time for half of a full crowd.
        """
        rocks, sizes = self._space.rocks, self._sizes
        flocks, lately = self._flocks, self._space.ticks - 10
        index, slots = self._next, len(rocks)
        for _ in range(slots):
            rock = rocks[index]
            size = rock.size if rock.alive else -1
            if size != sizes[index]:
                if sizes[index] >= 0:
                    flocks[sizes[index]].hide(index)
                    time -= _REDRAW[sizes[index]]
                sizes[index] = size
            if size >= 0:
                time -= _REDRAW[size]
                if time < 0:
                    break
                tile = (index + rock.born) % _SHAPES
                if flocks[size].show(index, rock, tile + _SHAPES if rock.born > lately else tile):
                    time -= _REDRAW[size]
            index = (index + 1) % slots
        else:
            index = 0  # all are up to date, so a dropped frame leaves no trace in later ones
        self._next = index

    def _draw_ship(self) -> None:
        space = self._space
        ship = space.ship
        seen = ship.alive and not (space.shielded() and space.ticks % 12 > 7)
        if seen:
            self._ship.show(0, ship, (ship.angle + 512 >> 10) % 64)  # the nearest of 64 headings
        else:
            self._ship.hide(0)
        set_visible(self._flame, seen and ship.thrusting)
        if ship.thrusting:
            x, y = ship.x - 5 * cos(ship.angle), ship.y - 5 * sin(ship.angle)
            _center(self._flame, x % SPAN_X, y % SPAN_Y, 3)
            set_tile(self._flame, (ship.angle + 2048 >> 12) % 16 + (16 if space.ticks & 4 else 0))
        set_visible(self._wreck, space.wreck > 0)
        if space.wreck:
            _center(self._wreck, ship.x, ship.y, 10)
            set_tile(self._wreck, (WRECK_TICKS - space.wreck) // 8)

    def _draw_debris(self) -> None:
        space, blasts = self._space, self._blasts
        if space.score != self._score:
            self._score = space.score
            oldest = 0 if blasts[0] < blasts[1] else 1
            blasts[oldest] = space.ticks - (space.ticks + oldest) % 2  # the two change in turns
            _center(self._debris[oldest], space.blast_x, space.blast_y, 7)
        for index in range(2):
            tile = (space.ticks - blasts[index]) // 4
            set_visible(self._debris[index], tile < 6)
            if tile < 6:
                set_tile(self._debris[index], tile)


def _sheet(name: str, size: int) -> Sheet:
    return Sheet(ART + name + ".bmp", size, colors=4)


def _center(sprite: TileGrid, x: int, y: int, radius: int) -> None:
    sprite.x, sprite.y = (x >> 16) - radius, (y >> 16) - radius + TOP

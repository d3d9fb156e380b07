"""Draws space: the rocks, the ship, its bullets and the debris."""

from displayio import Group, TileGrid

from lantern.core.fixed import cos, sin
from lantern.gfx.sprites import Sheet, set_tile, set_visible
from lantern.gfx.text import style

from .bodies import SPAN_X, SPAN_Y
from .flock import TOP, Flock
from .space import DIAMETERS, SIZES, WRECK_TICKS, Space

COLORS = style(0x000000, 0x9CE8FF, 0xFFD040)
_SHAPES = 4  # tiles of a rock's sheet, followed by the same again in white


class Art:
    def __init__(self, folder: str) -> None:
        self.ship = Sheet(folder + "ship.bmp", 11)
        self.wreck = Sheet(folder + "wreck.bmp", 21)
        self.rocks = [Sheet(folder + name + ".bmp", size) for name, size in zip(SIZES, DIAMETERS)]
        self.debris = Sheet(folder + "debris.bmp", 15)
        self.flame = Sheet(folder + "flame.bmp", 7)
        self.bullet = Sheet(folder + "bullet.bmp", 2)


class Field:
    def __init__(self, screen: Group, space: Space, art: Art) -> None:
        self._space = space
        self._flocks = [
            Flock(screen, sheet, len(rocks), 8) for sheet, rocks in zip(art.rocks, space.rocks)
        ]
        self._debris = [art.debris.sprite(screen, 0, 0, -30) for _ in range(2)]
        self._blast_ticks = [-99, -99]
        self._bullets = [art.bullet.sprite(screen) for _ in space.bullets]
        self._flame = art.flame.sprite(screen)
        self._wreck = art.wreck.sprite(screen)
        self._ship = Flock(screen, art.ship, 1, 3)
        self._score = self._half = 0
        self._draw_rocks()  # one half now, and the other in the first draw

    def draw(self) -> None:
        self._draw_rocks()
        self._draw_ship()
        self._draw_debris()
        for index in range(len(self._bullets)):
            bullet, sprite = self._space.bullets[index], self._bullets[index]
            set_visible(sprite, bullet.alive)
            if bullet.alive:
                _centre(sprite, bullet.x, bullet.y, 1)

    def _draw_rocks(self) -> None:
        """Draw every other rock, in turns.

        A rock takes two ticks to cross a pixel, so little is lost, and no frame has to pay
        for all of them moving at once.
        """
        space = self._space
        self._half = half = 1 - self._half
        for size in range(3):
            flock, rocks = self._flocks[size], space.rocks[size]
            for index in range(half, len(rocks), 2):
                rock = rocks[index]
                if rock.alive:
                    white = _SHAPES if rock.born and space.ticks - rock.born < 10 else 0
                    flock.draw(index, rock, (index + rock.born) % _SHAPES + white)
                else:
                    flock.draw(index, rock, -1)

    def _draw_ship(self) -> None:
        space = self._space
        ship = space.ship
        dim = space.shielded() and space.ticks & 8
        self._ship.draw(0, ship, (ship.angle + 512 >> 10) % 64 if ship.alive and not dim else -1)
        set_visible(self._flame, ship.thrusting)
        if ship.thrusting:
            x, y = ship.x - 5 * cos(ship.angle), ship.y - 5 * sin(ship.angle)
            _centre(self._flame, x % SPAN_X, y % SPAN_Y, 3)
            set_tile(self._flame, (ship.angle + 2048 >> 12) % 16 + (16 if space.ticks & 4 else 0))
        set_visible(self._wreck, space.wreck > 0)
        if space.wreck:
            _centre(self._wreck, ship.x, ship.y, 10)
            set_tile(self._wreck, (WRECK_TICKS - space.wreck) // 8)

    def _draw_debris(self) -> None:
        space, ticks = self._space, self._blast_ticks
        if space.score != self._score:
            self._score = space.score
            oldest = 0 if ticks[0] < ticks[1] else 1
            ticks[oldest] = space.ticks
            _centre(self._debris[oldest], space.blast_x, space.blast_y, 7)
        for index in range(2):
            tile = (space.ticks - ticks[index]) // 4
            set_visible(self._debris[index], tile < 6)
            if tile < 6:
                set_tile(self._debris[index], tile)


def _centre(sprite: TileGrid, x: int, y: int, radius: int) -> None:
    sprite.x, sprite.y = (x >> 16) - radius, (y >> 16) - radius + TOP

"""Draws the season's colours, its weather, and the animals."""

from micropython import const

from lantern.gfx.sprites import Sheet
from lantern.gfx.world import World

from ..model.farm import BARN, COOP, TENDED, Farm
from ..view import ART, GROUND

_COW = const(7)  # in actors.bmp
_HEN = const(8)  # in small.bmp, after two tiles for what falls in each season
_SUMMER = const(1)
_GREENS = (  # by season: the ground's colours 7 to 10, which are leaves, dark and light, and grass
    (0x27623C, 0x4C9A3E, 0x7CC24E, 0xB8E070),
    (0x1C5438, 0x348838, 0x58AC40, 0xA8D850),
    (0x385428, 0x70902C, 0xD0B850, 0xF0A038),
    (0x2C5860, 0x589888, 0xDCE8F4, 0xB0DCD0),
)


class Scenery:
    def __init__(self, world: World, farm: Farm, actors: Sheet) -> None:
        self._world, self._farm = world, farm
        # On Star Isle it is always a fine summer's day.
        season, raining = (_SUMMER, 0) if farm.away else (farm.season(), farm.raining)
        for index, color in enumerate(_GREENS[season], 7):
            GROUND.palette[index] = color - (color >> 4 & 0x0F0F00) * raining  # a little duller
        small = Sheet(ART + "small.bmp", 8)
        small.palette = actors.palette
        self._animals = [world.sprite(sheet) for sheet in (small, small, actors)]
        self._drops = [world.sprite(small) for _ in range(2 * raining)]

    def find_sheds(self) -> None:
        self._coops, self._barns = self._farm.land.where(COOP), self._farm.land.where(BARN)

    def draw(self, beat: int) -> None:
        """Move what needs no more than one frame in four."""
        farm, world = self._farm, self._world
        for animal in range(3):
            if sheds := self._barns if animal == 2 else self._coops:
                self._wander(animal, sheds[0], beat)
        if self._drops:
            for drop in range(2):
                # Each falls for a beat and lands for a beat, at scattered places.
                fall = beat + drop >> 1 & 255
                x = world.x + drop * 76 + fall * 29 % 76
                y = world.y + (fall * 47 + drop * 31) % 72
                self._drops[drop].place(x, y, 2 * farm.season() + (beat + drop & 1))

    def _wander(self, animal: int, shed: int, beat: int) -> None:
        """An animal strolls in front of its shed. Once fed, it keeps near the farmer instead."""
        sprite, columns = self._animals[animal], self._world.columns
        left, y = shed % columns * 16 - 24, shed // columns * 16 + (14 if animal == 2 else 22)
        if not self._world.sees(left, y - 24, 80):
            sprite.hide()
            return
        goal = ((beat >> 5) + animal * 3) * 37 % 64
        if self._farm.today[TENDED + (animal >> 1)]:
            goal = max(0, min(self._farm.x - left + (-20, 10, 18)[animal], 64))
        x = sprite.x if sprite.x else left + goal
        way = (left + goal > x) - (left + goal < x)
        tile = (_COW if animal == 2 else _HEN) + (beat >> (0 if way else 3) & 1)
        sprite.place(x + way, y - 3 * (animal == 1), tile, way > 0 if way else sprite.look & 1 == 1)

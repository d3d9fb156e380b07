"""What stands on the island: the contestant, the rivals, the animals and the camp."""

from micropython import const

from lantern.gfx.world import Sprite, World

from ..model.land import COLUMNS, DX, DY, SOUTH, WEST
from ..model.run import NO_NEED, OUTLASTED, RUSH, SHELTERED, Run
from ..view import ACTORS, ALERT, CRATE, LYING, RIVAL, SHELTER, STANDING, person

_BEDROLL = const(13)  # in actors.bmp


class Figures:
    def __init__(self, world: World, run: Run) -> None:
        self._world, self._run = world, run
        self._actors = [world.sprite(ACTORS) for _ in range(5)]  # dealt out to those in view
        self._hero = world.sprite(person(run.kinds.name[run.hero.kind]))
        self._spare = 0

    def draw(self, sign: Sprite) -> bool:
        """Return whether it put the `sign` over one that will charge, or that wants a word."""
        run, hero = self._run, self._run.hero
        spare, self._spare = self._spare, len(self._actors)  # those were hidden already
        if run.clock < run.fire_until:
            self._deal(run.fire % COLUMNS * 16, run.fire // COLUMNS * 16, run.clock >> 3 & 1)
        if run.shelter:
            self._deal(run.shelter % COLUMNS * 16, run.shelter // COLUMNS * 16, SHELTER)
        if run.crate:
            self._deal(run.crate % COLUMNS * 16, run.crate // COLUMNS * 16, CRATE)
        alarm = False
        near, animals = run.near, run.animals
        for index in range(len(animals) - 1, -3, -1):
            one = near[index] if index < 0 else animals[index]
            if -100 < one.y - hero.y < 100 and -180 < one.x - hero.x < 180 and one.health and one.x:
                behind = one.lag(index, run.clock)
                x, y = one.x - DX[one.facing] * behind, one.y - DY[one.facing] * behind
                tile = run.kinds.icon[one.kind] + (2 if one.rest else behind >> 3 & 1)
                flip = one.facing == WEST
                if index < 0:  # a rival has one tile, which bobs along
                    tile, flip = _BEDROLL if one.rest else RIVAL + one.seat, False
                    y -= behind >> 2 & 1
                if one.charge >= RUSH or (index < 0 < one.temper and self._world.sees(x, y)):
                    alarm = True
                    sign.place(x - 4, y - (19 if index < 0 else 15), ALERT)
                if one.charge >= RUSH:
                    x, tile = x + (run.clock & 2) - 1, tile + (run.clock >> 2 & 1)
                self._deal(x - 8, y - 10, tile, flip)
        for index in range(spare, self._spare):
            self._actors[index].hide()
        self._draw_hero()
        return alarm

    def _deal(self, x: int, y: int, tile: int, flip: bool = False) -> None:
        if self._spare and self._world.sees(x, y):
            self._spare -= 1
            self._actors[self._spare].place(x, y, tile, flip)

    def _draw_hero(self) -> None:
        run, hero = self._run, self._run.hero
        stride, won = run.clock >> 2 & hero.moving, run.ending == OUTLASTED
        tile = hero.facing if hero.facing < WEST else WEST + stride
        if hero.rest == SHELTERED:
            self._hero.hide()
            return
        if hero.rest or not (won or run.ending == NO_NEED):
            tile = LYING
        elif won or (hero.facing == SOUTH and not hero.moving):
            tile = STANDING
        self._hero.place(
            hero.x - 8, hero.y - 12, tile, stride > 0 if tile < WEST else hero.facing == WEST
        )

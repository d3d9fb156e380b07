"""The one small sign on the island, which is mostly over the contestant's head."""

from micropython import const

from lantern.gfx.world import Sprite

from ..model.land import DX, DY
from ..model.run import NO_NEED
from ..scenes.island import Island
from ..view import ALERT, SKY

# Tiles of marks.bmp.
_SPARKLE = const(10)
_BANG = const(11)
_SNORE = const(12)
_FLOAT = const(14)
_POINTER = const(15)
_FLASHES = ("pick", "eat", "drink", "craft", "bitten", "hit", "clonk")


class Sign:
    def __init__(self, scene: Island, sprite: Sprite) -> None:
        self._scene, self._run = scene, scene.run
        self.sprite = sprite
        self._flash, self._flashed = "", -99  # the last one, and its tick

    def draw(self) -> None:
        """Show a flash, a snore, the fishing float, what A acts on, or the weather that hurts."""
        run, events = self._run, self._run.game.events
        hero, clock = run.hero, run.clock
        plan = self._scene.plan
        if events[0]:
            for flash in _FLASHES:
                if flash in events:
                    self._flashed, self._flash = clock, flash
        x, y = hero.x - 4, hero.y - 20
        if clock - self._flashed < 8 and not self._scene.is_covered():
            if self._flash in ("hit", "clonk"):
                x, y = run.litter_x[run.thrown] - 4, run.litter_y[run.thrown] - 14
            tile = _BANG if self._flash in ("bitten", "hit") else _SPARKLE
            self.sprite.place(x, y + 8 - clock + self._flashed, tile)
        elif hero.rest:
            self.sprite.place(x, y + 4 + (clock >> 7 & 1), _SNORE)
        elif 0 < run.bite <= clock:
            self.sprite.place(x, y, ALERT)
        elif run.bite:
            y += 16 + DY[hero.facing] * 20 + (clock >> 4 & 1)
            self.sprite.place(x + DX[hero.facing] * 20, y, _FLOAT)
        elif plan.y and not hero.moving and run.ending == NO_NEED:
            self.sprite.place(plan.x - 4, plan.y - 15 + (clock >> 3 & 1), _POINTER)
        elif run.exposed:
            self.sprite.place(x, y - 1 - (clock >> 3 & 1), SKY + run.exposed)
        else:
            self.sprite.hide()

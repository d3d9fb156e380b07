"""Draws all that is in the air. The boat and the line of figures have their own files."""

from displayio import Group
from micropython import const

from lantern.gfx.sprites import Sheet

from ..model.things import FOOD, TUMBLING
from ..rules import NIGHTS
from ..scenes.play import Play
from ..view import ART, Chart, sheet
from .boat import BoatView
from .hud import Hud

_HIDDEN = const(-2)
# With more in sight than this, a frame has no time to redraw them all. They then take turns: each
# is drawn in every second, third or fourth frame, by its speed, in steps of two or three pixels.
_CROWD = const(12)
_THRONG = const(21)  # with more than this, fewer count as fast


class PlayView:
    def __init__(self, screen: Group, scene: Play) -> None:
        game, sky = scene.game, scene.sky
        self._sky = sky
        self._chart = Chart(game.nights.figure[game.night]) if game.mode == NIGHTS else None
        self._boat = BoatView(screen, sky)
        sheets = {kind: sheet(kind.name, kind.width, kind.height) for kind in sky.of_kind}
        self._sprites = [sheets[thing.kind].sprite(screen) for thing in sky.things]
        for sprite in self._sprites:
            sprite.hidden = True
        self._tiles = [_HIDDEN] * len(sky.things)  # what each shows: asking a sprite is slower
        if sky.is_misty:
            Sheet(ART + "mist.bmp", colors=4).sprite(screen, 0, 0, 32, 2)
        self._hud = Hud(screen, scene, sheets[FOOD])
        self._frames = self._in_sight = 0

    def draw(self) -> None:
        sky, chart = self._sky, self._chart
        is_busy = self._hud.draw()
        if not (is_busy and self._in_sight > _CROWD):
            self._draw_things()
        self._boat.draw()
        if chart and chart.drawn < chart.points:
            if chart.drawn < sky.progress() * chart.points // sky.goal:
                chart.draw_next()

    def _draw_things(self) -> None:
        """The hot loop. A thing tumbles only as it moves, when it has to be redrawn anyway."""
        sprites, tiles = self._sprites, self._tiles
        is_crowded, in_sight = self._in_sight > _CROWD, 0
        fast = 125 if self._in_sight > _THRONG else 85
        self._frames = frames = (self._frames + 1) % 12
        index = -1
        for thing in self._sky.things:
            index += 1
            tile = _HIDDEN
            if thing.alive and thing.y > 0:
                in_sight += 1
                vy = thing.vy
                if is_crowded and (frames + index) % (2 if vy > fast else 3 if vy > 60 else 4):
                    continue
                sprite, kind = sprites[index], thing.kind
                sprite.x = thing.x - (kind.width >> 1)
                sprite.y = thing.y - (kind.height >> 1)
                if thing.vx:
                    sprite.flip_x = thing.vx < 0
                tile = thing.y >> 3 & 1 if thing.pose == TUMBLING else thing.pose
            if tile != tiles[index]:
                tiles[index] = tile
                sprites[index].hidden = tile == _HIDDEN
                if tile != _HIDDEN:
                    sprites[index][0] = tile
        self._in_sight = in_sight

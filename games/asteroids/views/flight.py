"""Draws all that flies in a wave. Like the model, it sees to one of the two teams in a frame."""

from __future__ import annotations

from displayio import Group, Palette, TileGrid
from micropython import const

from lantern.core.fixed import ONE, cos, sin
from lantern.gfx.sprites import Sheet, set_tile

from ..model.foes import WARNING, Foe
from ..model.tally import CRYSTAL_STEPS
from ..view import ART, hidden_sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lantern.core.actors import Actor

    from ..model.arena import Arena

HIDDEN = const(-1)
WHITE = const(256)  # added to a tile, it shows that all in white


class Flight:
    """`sheets` are those of the small, medium and large foes, and `look` gives a foe's tile."""

    def __init__(
        self, screen: Group, arena: Arena, sheets: tuple[Sheet, ...], look: Callable[[Foe], int]
    ) -> None:
        self._arena = arena
        self._white = Palette(16)
        for index in range(16):
            self._white[index] = 0xFFFFFF
        self._white.make_transparent(0)
        # A sheet, a look and a sprite for each of the arena's actors, in their order.
        self._sheets: list[Sheet] = []
        self._looks: list[Callable[..., int]] = []
        for pool, sheet in zip(arena.pools, sheets):
            self._add(len(pool.actors), sheet, look)
        self._add(len(arena.crystals.actors), sheets[0], _crystal_tile)
        self._add(len(arena.blasts.actors), read_sheet("blast", 15, 4), _blast_tile)
        self._add(len(arena.bolts.actors), read_sheet("bolt", 5, 4), _bolt_tile)
        self._sprites = [hidden_sprite(screen, sheet) for sheet in self._sheets]
        self._shown = [HIDDEN] * len(self._sprites)
        shot, shots = read_sheet("shot", 3, 4), arena.ship.shots.actors
        self._shots = [hidden_sprite(screen, shot, arena.trip.heavy) for _ in shots]
        self._flame = hidden_sprite(screen, Sheet(ART + "flame.bmp", 7, colors=4))
        self._ship = hidden_sprite(screen, read_sheet("ship", 13))
        self._shield = hidden_sprite(screen, read_sheet("shield", 17, 4))
        self._ticks = -2

    def draw(self) -> None:
        ticks = self._arena.ticks
        if ticks > self._ticks + 1:  # a frame was dropped
            self._draw_team(ticks + 1 & 1)
        self._ticks = ticks
        self._draw_team(ticks & 1)
        self._draw_shots()
        self._draw_ship()

    def _add(self, count: int, sheet: Sheet, look: Callable[..., int]) -> None:
        self._sheets += [sheet] * count
        self._looks += [look] * count

    def _draw_team(self, team: int) -> None:
        shown, index = self._shown, team - 2
        for actor in self._arena.teams[team]:
            index += 2
            tile = HIDDEN
            if actor.alive:
                tile = self._looks[index](actor)
                if isinstance(actor, Foe) and actor.flash > 2:
                    tile |= WHITE
                sprite, sheet = self._sprites[index], self._sheets[index]
                sprite.x, sprite.y = actor.x - (sheet.width >> 1), actor.y - (sheet.height >> 1)
            if tile != shown[index]:
                sprite = self._sprites[index]
                if tile >= 0:
                    sprite[0] = tile % WHITE
                if tile // WHITE != shown[index] // WHITE:  # hidden, plain or white
                    sprite.hidden = tile < 0
                    palette = self._sheets[index].palette
                    sprite.pixel_shader = self._white if tile >= WHITE else palette
                shown[index] = tile

    def _draw_shots(self) -> None:
        shots = self._arena.ship.shots.actors
        for index in range(len(shots)):
            shot, sprite = shots[index], self._shots[index]
            if sprite.hidden == shot.alive:
                sprite.hidden = not shot.alive
            if shot.alive:
                sprite.x, sprite.y = shot.x - 1, shot.y - 1

    def _draw_ship(self) -> None:
        ship, ticks = self._arena.ship, self._ticks
        x, y = ship.x, ship.y
        seen = ship.alive and not ship.blinking & 4
        heading = ship.angle + ONE // 4 + 1024 >> 11 & 31  # of 32, from straight up
        # The sheet has only a quarter turn, and the rest are its mirror images.
        self._ship.flip_x, self._ship.flip_y = heading > 16, 8 < heading < 24
        _show(self._ship, seen, x - 6, y - 6, min(heading % 16, -heading % 16))
        shielded = ship.shield > 14 or ship.shield & 2 > 0  # it flickers as it runs out
        _show(self._shield, shielded, x - 8, y - 8, ticks >> 3 & 1)
        if ship.thrusting:
            x -= 7 * cos(ship.angle) + ONE // 2 >> 16
            y -= 7 * sin(ship.angle) + ONE // 2 >> 16
        tile = (ship.angle + 2048 >> 12 & 15) + (16 if ticks & 4 else 0)
        _show(self._flame, seen and ship.thrusting, x - 3, y - 3, tile)


def read_sheet(name: str, size: int, colors: int = 16) -> Sheet:
    return Sheet(ART + "voyage/" + name + ".bmp", size, colors=colors)


def warns(foe: Foe) -> bool:
    """Whether it should flicker now, as it is about to attack."""
    return foe.wait <= WARNING and foe.wait & 2 > 0


def _bolt_tile(bolt: Actor) -> int:
    return bolt.age >> 1 & 1


def _crystal_tile(crystal: Actor) -> int:
    is_fading = crystal.age > CRYSTAL_STEPS - 50 and crystal.age & 4
    return HIDDEN if is_fading else 6 + (crystal.age >> 2 & 3)


def _blast_tile(blast: Actor) -> int:
    return blast.age >> 1


def _show(sprite: TileGrid, seen: bool, x: int, y: int, tile: int) -> None:
    if sprite.hidden == seen:
        sprite.hidden = not seen
    if seen:
        sprite.x, sprite.y = x, y
        set_tile(sprite, tile)

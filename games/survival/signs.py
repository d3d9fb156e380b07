"""What pops up over the island: an item gained, a flash, a snore, the fishing float."""

from __future__ import annotations

from micropython import const

from .state import DX, DY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .scene import Scene

_SPARKLE = const(8)  # in marks.bmp
_BANG = const(9)
_SNORE = const(10)
_ALERT = const(11)
_FLOAT = const(12)


def draw_signs(scene: Scene) -> None:
    game, run = scene.play.game, scene.play.run
    hero, clock = run.hero, run.clock
    if game.events[0]:
        if "pick" in game.events:
            scene.gained = clock
        for flash in range(6):
            if ("eat", "drink", "craft", "bitten", "hit", "clonk")[flash] in game.events:
                scene.flashed, scene.flash = clock, flash
    x, y = hero.x - 8, hero.y - 26
    if clock - scene.gained < 14:
        tile = game.items.icon[scene.play.goods.gained]
        scene.prize.place(x, y + 4 - (clock - scene.gained) // 2, tile)
    else:
        scene.prize.hide()
    tile = 0
    x += 4
    y += 6
    if clock - scene.flashed < 8 and not scene.box:
        if scene.flash > 3:
            x, y = (run.spots[run.aim >> 2] & 1023) - 4, (run.spots[run.aim >> 2] >> 10) - 14
        y += 8 - clock + scene.flashed
        tile = _BANG if 2 < scene.flash < 5 else _SPARKLE
    elif hero.rest:
        y += 4 + (clock >> 7 & 1)
        tile = _SNORE
    elif 0 < run.cast <= clock:
        tile = _ALERT
    elif run.cast:
        x += DX[hero.facing] * 20
        y += 16 + DY[hero.facing] * 20 + (clock >> 4 & 1)
        tile = _FLOAT
    if tile:
        scene.sign.place(x, y, tile)
    else:
        scene.sign.hide()

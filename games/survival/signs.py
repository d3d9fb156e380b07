"""The small things on the island: items, flashes, a snore and the fishing float."""

from __future__ import annotations

from micropython import const

from .state import DX, DY, LITTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .scene import Scene

_SPARKLE = const(8)  # in ground.bmp
_BANG = const(9)
_SNORE = const(10)
_ALERT = const(11)
_FLOAT = const(12)


def draw_things(scene: Scene) -> None:
    """Show the item just gained, and those on the ground. In a crowd they take turns."""
    play, spare = scene.play, len(scene.things)
    run, icons = play.run, play.game.items.icon
    if "pick" in play.game.events:
        scene.gained = run.clock
    if run.clock - scene.gained < 14:
        spare -= 1
        y = run.hero.y - 22 - (run.clock - scene.gained) // 2
        scene.things[spare].place(run.hero.x - 8, y, icons[play.goods.gained])
    first = run.aim >> 2 if run.flight else run.clock >> 4
    for turn in range(first, first + LITTER):
        slot = turn % LITTER
        if spare and run.litter.items[slot]:
            x, y = (run.spots[slot] & 1023) - 8, (run.spots[slot] >> 10) - 6
            if scene.world.sees(x, y):
                spare -= 1
                arc = run.flight * (14 - run.flight) // 6 if turn == first else 0
                scene.things[spare].place(x, y - arc, icons[run.litter.items[slot]])
    for unused in range(spare):
        scene.things[unused].hide()


def draw_signs(scene: Scene) -> None:
    game, run = scene.play.game, scene.play.run
    hero, clock = run.hero, run.clock
    if game.events[0]:
        for flash in range(6):
            if ("eat", "drink", "craft", "bitten", "hit", "clonk")[flash] in game.events:
                scene.flashed, scene.flash = clock, flash
    x, y = hero.x - 4, hero.y - 20
    tile = 0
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

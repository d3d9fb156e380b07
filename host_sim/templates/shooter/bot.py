"""Lines up under the lowest foe, and steps aside from whatever is about to hit it."""

from collections.abc import Iterator

from lantern.core.pad import LEFT, RIGHT, A

from .rules import Game


def play(game: Game) -> Iterator[int]:
    yield from [0] * 30 + [A]
    ship = game.ship
    while game.running:
        foes = [foe for foe in game.foes.actors if foe.alive and foe.y < ship.y]
        bombs = [bomb for bomb in game.bombs.actors if bomb.alive]
        near = [it for it in (*foes, *bombs) if abs(it.x - ship.x) < 13 and -8 < ship.y - it.y < 26]
        if near:
            goal = 0 if (near[0].x > ship.x > 16) or ship.x > 144 else 160
        elif foes:
            foe = max(foes, key=lambda foe: foe.y)
            goal = foe.x + foe.vx * (ship.y - foe.y) // 600
        else:
            goal = 80
        yield A | (RIGHT if goal > ship.x + 2 else LEFT if goal < ship.x - 2 else 0)

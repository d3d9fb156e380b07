"""Runs right, jumps at walls, pits, spikes and beetles, and looks where it will land."""

from collections.abc import Iterator

from lantern.core.pad import RIGHT, A

from .rules import Game

FRAME_CAP = 4000


def is_safe(game: Game, ahead: int) -> bool:
    """Whether a fall from so many pixels ahead of the hero ends on plain ground."""
    level, x = game.level, game.hero.x + ahead
    for y in range(game.hero.y, level.height, 16):
        if level.has(x, y, "hurts"):
            return False
        if level.has(x, y, "solid") or level.has(x, y, "platform"):
            return True
    return False


def must_jump(game: Game) -> bool:
    hero = game.hero
    beetles = [beetle for beetle in game.beetles.actors if beetle.alive]
    return bool(
        game.level.has(hero.x + 22, hero.y, "solid")
        or not is_safe(game, 8)
        or any(0 < beetle.x - hero.x < 20 and abs(beetle.y - hero.y) < 16 for beetle in beetles)
    )


def play(game: Game) -> Iterator[int]:
    while True:
        if not game.running:
            yield from [0] * 20 + [A, 0]
        elif game.hero.standing and must_jump(game):
            yield from [RIGHT | A] * 14 + [RIGHT]
        else:
            brakes = not game.hero.standing and is_safe(game, 0) and not is_safe(game, 14)
            yield 0 if brakes else RIGHT

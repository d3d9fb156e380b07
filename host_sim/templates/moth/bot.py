"""Plays the game by buttons, for `lantern play --bot` and `lantern bench`."""

from collections.abc import Iterator

from lantern.core.pad import DOWN, LEFT, RIGHT, UP

from .rules import Game


def play(game: Game) -> Iterator[int]:
    while True:
        across = RIGHT if game.lamp_x > game.x else LEFT if game.lamp_x < game.x else 0
        down = DOWN if game.lamp_y > game.y else UP if game.lamp_y < game.y else 0
        yield across | down

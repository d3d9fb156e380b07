"""Plays the game by buttons, for `lantern play --bot` and `lantern bench`."""

from collections.abc import Iterator

from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A

from .rules import Game


def play(game: Game) -> Iterator[int]:
    for way in (RIGHT | DOWN, LEFT | DOWN, LEFT | UP, RIGHT | UP):
        yield from [way] * 40
        yield A

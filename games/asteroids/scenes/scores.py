"""A preset's top five, from the title or after a game."""

from __future__ import annotations

from lantern.core.pad import LEFT, RIGHT, A, B, Pad
from lantern.core.result import Result
from lantern.core.rules import PLAYING
from lantern.core.scenes import Scene

from ..rules import Game


class Scores(Scene):
    game: Game

    def __init__(self, game: Game, result: Result | None = None) -> None:
        super().__init__(game)
        self.result = result  # of the game that has just ended, if one has

    def step(self, pad: Pad) -> None:
        game = self.game
        pressed = self.result.step(pad, game) if self.result else pad.pressed
        if pressed & A:
            game.go("play")
        elif pressed & B:
            game.emit("back")
            game.go("title")
        elif pad.repeated & (LEFT | RIGHT) and game.outcome == PLAYING:
            game.change_preset(-1 if pad.repeated & LEFT else 1)
            game.go("scores")

"""A preset's top five, from the title or after a game."""

from lantern.core.pad import LEFT, RIGHT, A, B, Pad
from lantern.core.rules import PLAYING
from lantern.core.scenes import Scene

from ..model.scores import PLACES
from ..rules import Game


class Scores(Scene):
    game: Game

    def __init__(self, game: Game, rank: int = PLACES) -> None:
        super().__init__(game)
        self.rank = rank  # of the game that has just ended, if it has one

    def step(self, pad: Pad) -> None:
        game = self.game
        if pad.pressed & A:
            game.go("play")
        elif pad.pressed & B:
            game.emit("back")
            game.go("title")
        elif pad.repeated & (LEFT | RIGHT) and game.outcome == PLAYING:
            game.change_preset(-1 if pad.repeated & LEFT else 1)
            game.go("scores")

"""The album of constellations. Any night that has been reached can be played from it."""

from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B, Pad
from lantern.core.scenes import Scene

from ..rules import NIGHTS, Game

ACROSS = 4


class Album(Scene):
    """The cursor starts on the night in that `row`."""

    game: Game
    tune = "title"

    def __init__(self, game: Game, row: int) -> None:
        super().__init__(game)
        self.row = row

    def is_open(self, row: int) -> bool:
        return row == 0 or self.game.grades[row - 1] > 0

    def step(self, pad: Pad) -> None:
        game = self.game
        if pad.pressed & B:
            game.emit("back")
            game.go("title", "Album")
        elif pad.pressed & A and self.is_open(self.row):
            game.mode, game.night = NIGHTS, self.row
            game.go("dusk")
        elif pad.pressed & A:
            game.emit("deny")
        elif pad.repeated & (LEFT | RIGHT | UP | DOWN):
            row = self.row + (pad.dx if pad.repeated & (LEFT | RIGHT) else pad.dy * ACROSS)
            self.row = min(max(row, 0), len(game.nights) - 1)
            game.emit("move")

    def snapshot(self) -> object:
        return self.row

"""Sign a score that is in the top five."""

from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B, Pad
from lantern.core.rules import LOST
from lantern.core.scenes import Scene

from ..rules import Game

_FIRST_LETTER = ord("A")


class Initials(Scene):
    game: Game
    tune = "ranked"

    def __init__(self, game: Game, rank: int) -> None:
        super().__init__(game)
        self.rank = rank
        self.place = 0  # which of the three is being chosen

    def step(self, pad: Pad) -> None:
        game = self.game
        if pad.pressed & (A | B):
            game.emit("select" if pad.pressed & A else "back")
            self.place += 1 if pad.pressed & A else -1
        elif pad.repeated & (LEFT | RIGHT):
            game.emit("move")
            self.place = (self.place + (-1 if pad.repeated & LEFT else 1)) % 3
        elif pad.repeated & (UP | DOWN):
            game.emit("move")
            letter = game.initials[self.place] - _FIRST_LETTER + (1 if pad.repeated & UP else -1)
            game.initials[self.place] = _FIRST_LETTER + letter % 26
        if not 0 <= self.place < 3:
            game.top_fives[game.preset][self.rank].initials = bytes(game.initials)
            game.wants_save, game.outcome = True, LOST
            game.go("scores", self.rank)

    def snapshot(self) -> object:
        return self.place

"""Home at last. The voyage may stop here, or go on for ever."""

from lantern.core.pad import A, B, Pad
from lantern.core.result import Result
from lantern.core.rules import WON
from lantern.core.scenes import Scene

from ..model.settings import VOYAGE
from ..model.trip import LAST_WAVE
from ..rules import Game


class Ending(Scene):
    game: Game
    tune = "title"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.result = Result()

    def step(self, pad: Pad) -> None:
        game = self.game
        pressed = self.result.step(pad, game)
        if self.result.ready:
            game.outcome = WON
        if pressed & A:
            game.go("voyage")
        elif pressed & B:
            game.go("game_over", VOYAGE, game.checkpoint.score, LAST_WAVE, True)

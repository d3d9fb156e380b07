"""A moment of darkness, in which the next day begins and is saved."""

from lantern.core.pad import A, Pad
from lantern.core.scenes import Scene

from ..rules import Game


class Night(Scene):
    game: Game
    tune = ""

    def __init__(self, game: Game) -> None:
        from ..model.night import award_medals, pass_night

        super().__init__(game)
        self._news = pass_night(game.farm, game.rng)
        self.ticks = 0
        award_medals(game)
        game.wants_save = True

    def step(self, pad: Pad) -> None:
        self.ticks += 1
        if self.ticks == 1:
            self.game.emit("sleep")
        elif self.ticks == 30 or pad.pressed & A:
            self.game.go("morning", *self._news)

"""The card that begins a round. It stays under the play, for which it has made the sky."""

from lantern.core.pad import A, B, Pad
from lantern.core.rules import PLAYING
from lantern.core.scenes import Scene

from ..model.finale import Finale
from ..model.night import Night
from ..model.sky import Sky
from ..rules import NIGHTS, Game


class Dusk(Scene):
    """It goes by itself, or sooner for A."""

    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.emit("select")
        game.outcome, game.tune = PLAYING, "lake"
        game.has_played, game.new_record = True, False
        self._ticks_left = 60
        self.sky: Sky
        if game.mode == NIGHTS:
            make = Finale if game.is_finale(game.night) else Night
            self.sky = make(game, game.nights, game.night)
            game.tune, self._ticks_left = game.nights.tune[game.night], 210
        else:
            self.sky = game.festival()

    def step(self, pad: Pad) -> None:
        self._ticks_left -= 1
        if pad.pressed & B:
            self.game.emit("back")
            self.game.go("title")
        elif pad.pressed & A or not self._ticks_left:
            self.game.emit("go")
            self.game.push("play", self.sky)

    def snapshot(self) -> object:
        return self._ticks_left

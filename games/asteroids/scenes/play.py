"""A game in play. What happens in it is in model/space.py."""

from micropython import const

from lantern.core.pad import Pad
from lantern.core.rules import PLAYING
from lantern.core.scenes import Scene

from ..model.space import Space
from ..rules import Game

_PULSES = ("pulse1", "pulse2", "pulse3", "pulse4", "pulse5")
_PULSE_TICKS = const(720)  # whole bars of each of them


class Play(Scene):
    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.outcome, game.score = PLAYING, 0
        self.space = Space(game.settings(), game.rng, game.emit)
        self.is_record = False

    def step(self, pad: Pad) -> None:
        game, space = self.game, self.space
        space.step(pad.held, pad.pressed)
        game.score = space.score
        pace = min((space.ticks - space.ship.born) // _PULSE_TICKS, len(_PULSES) - 1)
        game.tune = _PULSES[pace] if space.ship.alive else ""
        if not self.is_record and space.score > game.high_score() > 0:
            self.is_record = True
            game.emit("record")
        if space.over():
            game.finish()

    def pause_entries(self) -> tuple[str, ...]:
        return ("End this game",)

    def pause_choice(self, entry: str) -> None:
        self.game.finish()

    def snapshot(self) -> object:
        return self.space.snapshot()

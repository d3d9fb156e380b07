"""A game of Classic. What happens in it is in model/space.py."""

from __future__ import annotations

from micropython import const

from lantern.core.pad import Pad
from lantern.core.rules import PLAYING
from lantern.core.scenes import Scene

from ..model.space import Space
from ..rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_PULSES = ("pulse1", "pulse2", "pulse3", "pulse4", "pulse5")
_PULSE_TICKS = const(720)  # whole bars of each of them


class Classic(Scene):
    game: Game
    in_round = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.outcome, game.score = PLAYING, 0
        self.best = game.records.score(game.preset)
        self.is_record = False

    def prepare(self) -> Iterator[tuple[int, str]]:
        yield 60, "Get ready"
        self.space = Space(self.game.settings(), self.game.rng, self.game.emit)

    def step(self, pad: Pad) -> None:
        game, space = self.game, self.space
        space.step(pad.held, pad.pressed)
        if game.score != space.score:
            game.score = space.score
            if not game.preset:
                game.award_classic(space.score)
        pace = min((space.ticks - space.ship.born) // _PULSE_TICKS, len(_PULSES) - 1)
        game.tune = _PULSES[pace] if space.ship.alive else ""
        if not self.is_record and space.score > self.best > 0:
            self.is_record = True
            game.emit("record")
        if space.over():
            self._finish()

    def pause_entries(self) -> tuple[str, ...]:
        return ("End this game",)

    def pause_choice(self, entry: str) -> None:
        self._finish()

    def snapshot(self) -> object:
        return self.space.snapshot()

    def _finish(self) -> None:
        self.game.score = 0
        self.game.go("game_over", self.game.preset, self.space.score)

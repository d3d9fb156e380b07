"""A sector of the voyage. It lays its five waves over itself in turn, with a dock after each."""

from __future__ import annotations

from lantern.core.pad import Pad
from lantern.core.rules import PLAYING
from lantern.core.scenes import Scene

from ..model.arena import Arena
from ..model.trip import SECTORS
from ..rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Voyage(Scene):
    game: Game
    in_round = True

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.outcome = PLAYING
        self.trip = game.checkpoint.copy()

    def prepare(self) -> Iterator[tuple[int, str]]:
        yield 20, SECTORS[self.trip.sector()]
        from ..model.waves import read_waves

        yield 50, ""
        self._waves = read_waves(self.game, self.trip)
        yield 100, ""

    def step(self, pad: Pad) -> None:
        title, hint, foes = self._waves.pop(0)
        arena = Arena(self.game, self.trip)
        if self.trip.has_boss():
            self.game.emit("alarm")
            self.game.push("boss", arena, title, hint)
        else:
            self.game.emit("ready")
            self.game.push("wave", arena, title, hint, foes)

    def resume(self) -> None:
        """The dock has closed."""
        if self.trip.has_boss():
            self.game.end_sector(self.trip, "chart")
        else:
            self.trip.wave += 1

    def snapshot(self) -> object:
        return self.trip

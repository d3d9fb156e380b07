"""A sector's last wave."""

from ..model.arena import Arena
from ..model.bosses import BOSSES
from ..model.trip import LAST_WAVE
from ..rules import Game
from .wave import Wave


class Boss(Wave):
    tune = "boss"

    def __init__(self, game: Game, arena: Arena, title: bytes, hint: bytes) -> None:
        super().__init__(game, arena, title, hint, [BOSSES[arena.trip.sector()]])

    def celebrate(self) -> None:
        game, arena = self.game, self.arena
        self.wreck, game.tune = arena.boss, "ranked"
        game.award(arena.boss.kind.name)
        if arena.tally.unhurt:
            game.award("untouched")

    def move_on(self) -> None:
        if self.trip.wave == LAST_WAVE:
            self.game.end_sector(self.trip, "ending")
        else:
            super().move_on()

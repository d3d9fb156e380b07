"""Classic: one skirmish in three lanes."""

from __future__ import annotations

from ..model.classic.battle import Battle
from ..model.units import Hero
from ..rules import SAVED, SKIRMISH, Game
from .mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def new_battle(game: Game, heroes: list[Hero], difficulty: int) -> Battle:
    game.battle = Battle(game, game.log, game.breeds)
    game.battle.begin(heroes, difficulty)
    return game.battle


class Classic(Mode):
    def prepare(self) -> Iterator[tuple[int, str]]:
        game = self.game
        yield 0, "Ringing the bell"
        yield from self.read_tables()
        from ..model.tables import read_breeds

        game.breeds = read_breeds(game)
        if self.difficulty != SAVED:
            self.start("welcome", self._begin)
            return
        yield 55, ""
        from lantern.core.pack import unpack

        from ..saves.classic import BATTLE, complete

        yield 80, ""
        try:
            game.battle = BATTLE.read(unpack(game.stored[SKIRMISH]), game)  # type: ignore[assignment]
            assert game.battle
            complete(game.battle)
        except (ValueError, TypeError, LookupError) as error:
            self.refuse(error)
        else:
            self.start("briefing", game.battle)

    def _begin(self, heroes: list[Hero]) -> None:
        self.game.turn_to("briefing", new_battle(self.game, heroes, self.difficulty))

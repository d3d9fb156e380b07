"""The campaign: nine battles with one party."""

from __future__ import annotations

from ..model.campaign.party import Campaign as Journey
from ..model.units import Hero
from ..rules import BATTLES, BOARD, PARTY, SAVED, Game
from .mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Campaign(Mode):
    def __init__(self, game: Game, difficulty: int) -> None:
        super().__init__(game, difficulty)
        self._report = None
        if game.board:  # back from a battle
            from ..model.campaign.report import Report

            self._report, game.board = Report(game.board), None
            game.stored[BOARD] = b""

    def prepare(self) -> Iterator[tuple[int, str]]:
        game, report = self.game, self._report
        yield 0, "Making camp" if report else "Ringing the bell"
        from lantern.core.pack import unpack

        from ..saves import party

        yield from self.read_tables()
        from lantern.core.columns import read_table

        from ..model.campaign.tables import Foes, Place, Relics, Skills, place_file

        yield 40, ""
        skills = read_table(game, "tables/skills.toml", Skills)
        yield 54, ""
        game.foes = read_table(game, "tables/foes.toml", Foes)
        yield 66, ""
        game.relics = read_table(game, "tables/relics.toml", Relics, blank=True)
        campaign = game.campaign = Journey(skills, game.foes, game.relics)
        stage = game.stage if self.difficulty == SAVED else 0
        won = bool(report and report.won)
        yield 74, ""
        campaign.go_to(read_table(game, place_file(min(stage + won + 1, BATTLES)), Place))
        if self.difficulty != SAVED:
            self.start("recruit", self._begin)
            return
        yield 88, ""
        try:
            party.RECORD.read(unpack(game.stored[PARTY]), game, campaign)
            if campaign.stage != game.stage:
                raise ValueError("its parts do not agree")
        except (ValueError, TypeError, LookupError) as error:
            self.refuse(error)
            return
        if report:
            game.push("spoils" if won else "defeat", campaign, report)
        elif campaign.stage == BATTLES:
            self.start("ending")
        else:
            self.start("story" if game.stored[BOARD] else "camp", campaign)

    def _begin(self, heroes: list[Hero]) -> None:
        game, campaign = self.game, self.game.campaign
        assert campaign
        campaign.begin(heroes, self.difficulty, game.rng.bits())
        game.stored[BOARD] = b""
        game.save_soon()
        game.turn_to("story", campaign)

"""A victory in the campaign: its grade, its loot, and the heroes' levels."""

from __future__ import annotations

from ..model.campaign.party import Campaign
from ..rules import BATTLES, Game
from .tale import Tale

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..model.campaign.report import Report

_MEDALS = {1: "bell", 3: "ironjaw", 6: "queen", 9: "dawn"}  # by the battles won


class Spoils(Tale):
    tune = "won"

    def __init__(self, game: Game, campaign: Campaign, report: Report) -> None:
        self._campaign = campaign
        par, escorts = report.par, report.goal == "escort"
        aims = (
            "Keep the %s unharmed" % ("cart" if escorts else "lamps"),
            "Let no hero fall",
            "Slay %d: you slew %d" % (par, report.slain),
        )
        lines = [("`★` " if met else "- ") + aim for met, aim in zip(report.stars, aims)]
        stars = sum(report.stars)
        self.grade = "CBAS"[stars]
        before = [hero.level for hero in campaign.heroes]
        gold = campaign.reward(report)
        lines.append("Loot: `%d gold` each" % gold if gold else "")
        levels = []
        for hero, level in zip(campaign.heroes, before):
            name = game.roster.name_of(hero.row)
            if hero.level > level:
                levels.append("%s reaches `level %d!`" % (name, hero.level))
            else:
                levels.append("%s has %d of %d XP" % (name, hero.experience, 10 * level))
        levels.append("Returns: `%d`%s" % (campaign.returns, ", one for the S" * (stars == 3)))
        super().__init__(game, ["\n".join(lines), "\n".join(levels)], "Grade " + self.grade, "won")
        self.wait = 30
        self._award(stars)
        game.save_soon()

    def _award(self, stars: int) -> None:
        game, campaign = self.game, self._campaign
        if campaign.stage in _MEDALS:
            game.award(_MEDALS[campaign.stage])
        if stars == 3 and campaign.stage > 3:
            game.award("flawless")
        if campaign.stage == BATTLES:
            if campaign.difficulty == 2:
                game.award("hard")
            if not campaign.defeats:
                game.award("unbroken")
            if len({hero.kind() for hero in campaign.heroes}) == 1:
                game.award("kin")

    def leave(self, forwards: bool) -> None:
        game, campaign = self.game, self._campaign
        if forwards and campaign.stage == BATTLES:
            game.turn_to("ending")
        elif forwards:
            game.turn_to("relics" if campaign.is_owed() else "camp", campaign)

"""A lost battle of the campaign. The party is as it was before it."""

from __future__ import annotations

from lantern.core.menu import Menu

from ..model.campaign.party import Campaign
from ..model.campaign.terms import ALL_DOWN, CONCEDED, DARK, LATE, WRECKED
from ..rules import Game
from .question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..model.campaign.report import Report

_RESULTS = {
    DARK: b"The lamps went out in round #",
    ALL_DOWN: b"All three fell in round #",
    CONCEDED: b"You conceded in round #",
    LATE: b"Time ran out after round #",
    WRECKED: b"The cart was wrecked in round #",
}


class Defeat(Question):
    tune = picture = "lost"

    def __init__(self, game: Game, campaign: Campaign, report: Report) -> None:
        super().__init__(game, wait=30)
        self._campaign = campaign
        self._campaign.defeats = min(999, self._campaign.defeats + 1)
        game.save_soon()
        self.menu = Menu(("Try again", "Back to camp"))
        game.log.say(_RESULTS[report.result], report.round)

    def choose(self, index: int) -> None:
        self.game.emit("select")
        if self.menu.items[index] == b"Try again":
            self.game.turn_to("muster")
        else:
            self.back()

    def back(self) -> None:
        self.game.turn_to("camp", self._campaign)

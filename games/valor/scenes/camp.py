"""Between the campaign's battles: the map, the market, and the way on."""

from lantern.core.menu import Menu

from ..model.campaign.party import Campaign
from ..model.campaign.wares import Wares
from ..rules import Game
from .question import Question

_ABOUT = (
    b"To the next battle",
    b"Weapons, armour, spells, potions",
    b"Each hero's figures and skills",
    b"What your victories have won",
)


class Camp(Question):
    tune = "vigil"

    def __init__(self, game: Game, campaign: Campaign) -> None:
        super().__init__(game)
        self.campaign = campaign
        self.menu = Menu(("March on", "Market", "Party", "Relics"))
        self._stored = ""
        self.resume()

    def resume(self) -> None:
        """Save, if the market has changed anything."""
        state = repr(self.campaign.snapshot())
        if state != self._stored:
            self._stored = state
            self.game.save_soon()
        self.explain()

    def explain(self) -> None:
        owed = not self.menu.index and self.campaign.is_owed()
        self.game.log.say(b"First, a relic is yours to pick" if owed else _ABOUT[self.menu.index])

    def choose(self, index: int) -> None:
        game, campaign = self.game, self.campaign
        entry = self.menu.items[index]
        if entry == b"Market":
            game.push("market", campaign.heroes, Wares(campaign).describe)
        elif entry == b"Party":
            game.push("company", campaign.heroes)
        elif campaign.is_owed():
            game.turn_to("relics", campaign)
        elif entry == b"March on":
            game.turn_to("story", campaign)
        elif game.allows(b"" if any(campaign.bag) else b"Win a battle to earn a relic"):
            game.turn_to("relics", campaign)
        else:
            return
        game.emit("select")

    def back(self) -> None:
        self.game.log.say(b"START has the title screen")

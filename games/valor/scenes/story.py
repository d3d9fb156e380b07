"""The words that open a battle of the campaign, or resume one."""

from ..model.campaign.party import Campaign
from ..rules import BOARD, Game
from .tale import Tale, read_pages


class Story(Tale):
    def __init__(self, game: Game, campaign: Campaign) -> None:
        place = campaign.place
        name = "battle%d" % (campaign.stage + 1)  # of its passage and of its picture
        pages = read_pages(game, name, rounds=place.rounds[0])
        self.campaign = campaign
        super().__init__(game, pages, place.name[0], name)

    def resume(self) -> None:
        self.game.log.say(b"For a better grade, slay #", self.campaign.place.par[0])

    def leave(self, forwards: bool) -> None:
        if forwards:
            self.game.turn_to("muster")
        elif self.game.stored[BOARD]:
            self.game.pop()
        else:
            self.game.turn_to("camp", self.campaign)

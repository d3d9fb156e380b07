"""The end of the campaign. Once it has been shown, there is nothing left to continue."""

from lantern.core.rules import WON

from ..rules import BATTLES, PARTY, Game
from .tale import Tale, read_pages


class Ending(Tale):
    tune = "vigil"

    def __init__(self, game: Game) -> None:
        assert game.campaign
        one, two, three = [game.roster.name_of(hero.row) for hero in game.campaign.heroes]
        names = "%s, %s and %s" % (one, two, three)
        super().__init__(game, read_pages(game, "ending", heroes=names), "Dawn", "ending")
        self.wait, game.campaign = 30, None
        game.stored[PARTY], game.stage = b"", BATTLES
        game.outcome = WON
        game.save_soon()

    def leave(self, forwards: bool) -> None:
        if forwards:
            self.game.pop()

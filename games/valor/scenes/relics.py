"""Choose one relic in three if one is owed, or else look at those that the party has."""

from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B, Pad
from lantern.core.scenes import Scene

from ..model.campaign.party import Campaign
from ..rules import Game


class Relics(Scene):
    game: Game
    tune = "vigil"

    def __init__(self, game: Game, campaign: Campaign) -> None:
        super().__init__(game)
        self._campaign = campaign
        self.takes = campaign.is_owed()
        self.rows = campaign.offer() if self.takes else [row for row in campaign.bag if row]
        self.index = 0
        self.wait = 20 if self.takes else 0  # so that a press for the last screen picks nothing

    def step(self, pad: Pad) -> None:
        game, campaign = self.game, self._campaign
        if self.wait:
            self.wait -= 1
        elif pad.pressed & A and self.takes:
            campaign.take(self.rows[self.index])
            game.emit("level")
            game.turn_to("relics" if campaign.is_owed() else "camp", campaign)
        elif pad.pressed & (A | B):
            game.emit("back")
            game.turn_to("camp", campaign)
        elif pad.repeated & (LEFT | RIGHT | UP | DOWN):
            game.emit("move")
            self.index = (self.index + (-1 if pad.repeated & (LEFT | UP) else 1)) % len(self.rows)

    def snapshot(self) -> object:
        return self.index

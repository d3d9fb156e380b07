"""The row of games."""

from lantern.core.pad import LEFT, RIGHT, START, A, Pad
from lantern.core.scenes import Scene
from lantern.gfx import stage

from ..card import Card
from ..rules import Launcher


class Games(Scene):
    game: Launcher
    tune = "launcher"

    def __init__(self, game: Launcher) -> None:
        super().__init__(game)
        self.cards: list[Card] = []  # only the three on show, so any number of games will do
        self._deal()

    def step(self, pad: Pad) -> None:
        game, card = self.game, self.cards[1]
        if pad.repeated & (LEFT | RIGHT):
            game.index = (game.index + (-1 if pad.repeated & LEFT else 1)) % len(game.names)
            game.emit("move")
            self._deal()
        elif pad.pressed & (A | START):
            if not card.name:
                game.emit("select")
                game.go("settings")
            elif card.fault:
                game.emit("deny")
                game.push("broken", card)
            else:
                game.console.leave("/games/%s/main.py" % card.name)

    def _deal(self) -> None:
        stage.transition()
        game = self.game
        known = {card.name: card for card in self.cards}
        self.cards = []
        for step in (-1, 0, 1):
            name = game.names[(game.index + step) % len(game.names)]
            if name not in known:
                known[name] = Card(name, game.faults.get(name, ""), game.folder + "art/")
            self.cards.append(known[name])

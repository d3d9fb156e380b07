"""The row of games."""

from lantern.core.pad import DOWN, LEFT, RIGHT, START, A, Pad
from lantern.core.scenes import Scene

from ..rules import Launcher


class Games(Scene):
    game: Launcher
    tune = "launcher"

    def step(self, pad: Pad) -> None:
        game, card = self.game, self.game.cards[1]
        if pad.repeated & (LEFT | RIGHT):
            game.index = (game.index + (-1 if pad.repeated & LEFT else 1)) % len(game.names)
            game.emit("move")
            game.deal()
        elif pad.pressed & DOWN and card.medals and not pad.held & (LEFT | RIGHT):
            game.emit("select")
            game.push("medals", card)
        elif pad.pressed & (A | START):
            if not card.name:
                game.emit("select")
                game.go("settings")
            elif card.fault:
                game.emit("deny")
                game.push("broken", card)
            else:
                game.console.leave("/games/%s/main.py" % card.name)

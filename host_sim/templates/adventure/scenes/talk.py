"""A word with someone, or a look at something. It is a trade, if the bag has what is wanted."""

from lantern.core.menu import WAITING
from lantern.core.pad import Pad
from lantern.core.rules import WON
from lantern.core.scenes import Scene

from ..rules import Game


class Talk(Scene):
    game: Game

    def __init__(self, game: Game, row: int) -> None:
        super().__init__(game)
        self.row, things = row, game.things
        wants = things.wants[row]
        passage = things.name_of(row).rstrip("0123456789")  # so bush1 and bush2 share theirs
        if game.done[row]:
            passage += "_after"
        elif all(game.bag.count(item) >= wants.count(item) for item in wants):
            for item in wants:
                game.bag.remove(item)
            for item in things.gives[row]:
                game.bag.add(item)
            game.done[row], game.wants_save = 1, True
            passage += "_trade"
        game.emit("found" if game.wants_save else "select")
        self.dialogue = game.dialogue(passage)

    def step(self, pad: Pad) -> None:
        game = self.game
        if self.dialogue.step(pad, game) != WAITING:
            game.pop()
            if game.done[self.row] and game.things.then[self.row] == "wins":
                game.outcome = WON
                game.go("title")

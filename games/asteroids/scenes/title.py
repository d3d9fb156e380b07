"""The title's menu, over a game that plays itself."""

from lantern.core.menu import Menu
from lantern.core.pad import LEFT, RIGHT, Pad
from lantern.core.rules import PLAYING
from lantern.core.scenes import Scene

from ..model.demo import new_demo, step_demo
from ..rules import Game

_LEADS_TO = ("play", "options", "scores")


class Title(Scene):
    game: Game
    tune = "title"

    def __init__(self, game: Game, came_from: str = "play") -> None:
        super().__init__(game)
        game.outcome = PLAYING
        self.menu = Menu(("Play", "Options", "Scores"), _LEADS_TO.index(came_from))
        self.demo = new_demo(game.rng)

    def step(self, pad: Pad) -> None:
        game = self.game
        step_demo(self.demo)
        choice = self.menu.step(pad, game)
        if choice >= 0:
            if _LEADS_TO[choice] != "play":  # which has a sound of its own
                game.emit("select")
            game.go(_LEADS_TO[choice])
        elif pad.repeated & (LEFT | RIGHT):
            game.change_preset(-1 if pad.repeated & LEFT else 1)

    def snapshot(self) -> object:
        return self.menu.index, self.demo.snapshot()

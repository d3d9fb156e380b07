"""The open backpack, in which time stands still. Its tabs are scenes that lie over this one."""

from lantern.core.pad import LEFT, RIGHT, B, Pad
from lantern.core.scenes import Scene

from ..model.run import Run
from ..rules import Game

TABS = ("pockets", "craft", "map", "sleep")


class Backpack(Scene):
    def __init__(self, game: Game, run: Run, tab: int) -> None:
        super().__init__(game)
        self.run, self.tab = run, tab
        self.presses = 0  # tells the views when to look again
        run.bag.cursor = run.bag.selected
        game.push(TABS[tab], self)

    def close(self, sound: str) -> None:
        self.game.emit(sound)
        for _ in self.game.scenes[1:]:
            self.game.pop()


class Tab(Scene):
    """The base of the tabs. Left and right lead to the next, and B closes the backpack."""

    def __init__(self, game: Game, backpack: Backpack) -> None:
        super().__init__(game)
        self.backpack, self.run = backpack, backpack.run
        self.browsing = False  # whether it has all the buttons to itself

    def step(self, pad: Pad) -> None:
        game, backpack = self.game, self.backpack
        if not pad.repeated:
            return
        backpack.presses += 1
        if pad.pressed & B and not self.browsing:
            backpack.close("back")
        elif pad.pressed & (LEFT | RIGHT) and not self.browsing:
            backpack.tab = (backpack.tab + (-1 if pad.pressed & LEFT else 1)) % len(TABS)
            game.emit("move")
            game.pop()
            game.push(TABS[backpack.tab], backpack)
        else:
            self.press(pad)

    def press(self, pad: Pad) -> None:
        """Answer any other button."""

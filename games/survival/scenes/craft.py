"""The backpack's tab for crafting."""

from lantern.core.menu import Menu
from lantern.core.pad import Pad

from ..model.items import craft
from ..rules import Game
from .backpack import Backpack, Tab


class Craft(Tab):
    def __init__(self, game: Game, backpack: Backpack) -> None:
        super().__init__(game, backpack)
        self.menu = Menu([game.items.name[item] for item in game.recipes.makes])
        self.needs = [  # by recipe: each item, and how many of it
            [(item, list(needs).count(item)) for item in sorted(set(needs))]
            for needs in game.recipes.needs
        ]
        self._mark()

    def refusal(self, recipe: int) -> bytes:
        run = self.run
        for item, count in self.needs[recipe]:
            if run.bag.count(item) < count:
                return b"You lack some of what it needs"
        cold = run.recipes.fire[recipe] and not run.by_fire(run.hero.x, run.hero.y)
        return b"Needs a campfire beside you" if cold else b""

    def press(self, pad: Pad) -> None:
        choice = self.menu.step(pad, self.game)
        if choice >= 0 and self.refusal(choice):
            self.game.emit("deny")
        elif choice >= 0:
            craft(self.run, choice)
            self._mark()

    def _mark(self) -> None:
        for recipe in range(len(self.needs)):
            self.menu.note(recipe, b"" if self.refusal(recipe) else b"\6")

    def snapshot(self) -> object:
        return self.menu.index

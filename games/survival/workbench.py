"""The backpack's tab for crafting."""

from micropython import const

from lantern.core.menu import Menu
from lantern.core.pad import Pad

from .goods import Goods
from .rules import Game

_LACKING = const(3)  # two of the hints in hud.py
_NO_FIRE = const(4)


class Workbench:
    def __init__(self, game: Game, goods: Goods, names: list[bytes]) -> None:
        self._game = game
        self._goods = goods
        self.menu = Menu([names[recipe[0]] for recipe in game.recipes])
        self.needs = [_tally(list(recipe[2:])) for recipe in game.recipes]
        self.lacks = [0] * len(game.recipes)  # why each cannot be made, or 0

    def step(self, pad: Pad) -> None:
        choice = self.menu.step(pad, self._game)
        if choice >= 0 and self.lacks[choice]:
            self._game.emit("deny")
        elif choice >= 0:
            self._goods.craft(choice)
            self.review()

    def review(self) -> None:
        run = self._goods.run
        cold = not self._goods.by_fire(run.hero.x, run.hero.y)
        for recipe in range(len(self.lacks)):
            lack = _NO_FIRE if cold and self._game.recipes[recipe][1] else 0
            for item, count in self.needs[recipe]:
                if run.bag.count(item) < count:
                    lack = _LACKING
                    break
            self.lacks[recipe] = lack
            self.menu.note(recipe, b"" if lack else b"\6")


def _tally(items: list[int]) -> list[tuple[int, int]]:
    return [(item, items.count(item)) for item in sorted(set(items))]

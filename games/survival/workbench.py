"""The backpack's tab for crafting."""

from micropython import const

from lantern.core.menu import Menu
from lantern.core.pad import Pad

from .backpack import Act

_LACKING = const(3)  # two of hud.HINTS
_NO_FIRE = const(4)


class Page:
    def __init__(self, act: Act) -> None:
        self._act = act
        game = act.game
        names = game.items.names.split(b"|")
        self.menu = Menu([names[recipe[0]] for recipe in game.recipes])
        self.needs = [_tally(list(recipe[2:])) for recipe in game.recipes]
        self.lacks = [0] * len(game.recipes)  # why each cannot be made, or 0
        self._review()
        act.refusal = self.lacks[0] if self.lacks else 0

    def step(self, pad: Pad) -> None:
        choice = self.menu.step(pad, self._act.game)
        if choice >= 0 and self.lacks[choice]:
            self._act.game.emit("deny")
        elif choice >= 0:
            self._act.goods.craft(choice)
            self._review()
        self._act.refusal = self.lacks[self.menu.index] if self.lacks else 0

    def _review(self) -> None:
        run = self._act.goods.run
        cold = not self._act.goods.by_fire(run.hero.x, run.hero.y)
        for recipe in range(len(self.lacks)):
            lack = _NO_FIRE if cold and self._act.game.recipes[recipe][1] else 0
            for item, count in self.needs[recipe]:
                if run.bag.count(item) < count:
                    lack = _LACKING
                    break
            self.lacks[recipe] = lack
            self.menu.note(recipe, b"" if lack else b"\6")


def _tally(items: list[int]) -> list[tuple[int, int]]:
    return [(item, items.count(item)) for item in sorted(set(items))]

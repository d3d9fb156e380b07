"""The act of the open backpack and its tabs. Time stands still meanwhile."""

from __future__ import annotations

from lantern.core.menu import WAITING, Menu
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

from .bed import Bed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad

    from .goods import Goods
    from .rules import Game


class Act:
    VIEW = "backpack_view"

    def __init__(self, game: Game) -> None:
        self.game = game
        self.goods: Goods = game.play.goods
        self.run = self.goods.run
        self.tab: int = game.play.tab  # 0 items, 1 crafting, 2 the map, 3 sleep
        self.browsing = False  # whether the arrows move among the slots, and not the tabs
        self.choices: Menu | None = None  # what to do with one item
        self.refusal = 0  # why the last press did nothing: see goods.py
        self.presses = 0  # tells the view when to look again
        self.names: list[bytes] = game.items.name.split(b"|")
        self.recipes = Menu([self.names[recipe[0]] for recipe in game.recipes])
        self.needs = [_tally(list(recipe[2:])) for recipe in game.recipes]
        self.lacks = [0] * len(game.recipes)  # why each cannot be made, or 0
        self.bed = Bed(game.kinds, self.run)
        self._refresh()

    def step(self, pad: Pad) -> None:
        if not pad.repeated:
            return
        game = self.game
        self.presses += 1
        self.refusal = 0
        if self.choices:
            self._choose(self.choices.step(pad, game))
        elif self.browsing:
            self._browse(pad)
        elif pad.pressed & B:
            self._close("back")
        elif pad.pressed & (LEFT | RIGHT):
            self.tab = (self.tab + (-1 if pad.pressed & LEFT else 1)) % 4
            self._refresh()
            game.emit("move")
        elif self.tab == 0 and pad.pressed & (DOWN | A):
            self.browsing = True
            game.emit("move")
        elif self.tab == 1 and self.recipes.step(pad, game) >= 0:
            if self.lacks[self.recipes.index]:
                game.emit("deny")
            else:
                self.goods.craft(self.recipes.index)
                self._refresh()
        elif self.tab == 3 and pad.repeated & (UP | DOWN):
            self.bed.foresee(1 if pad.repeated & UP else -1)
            game.emit("move")
        elif self.tab == 3 and pad.pressed & A:
            if self.bed.nap:
                self.bed.lie_down()
                self._close("yawn")
            else:
                game.emit("deny")

    def _close(self, sound: str) -> None:
        self.game.emit(sound)
        self.game.switch("")
        self.game.act = self.game.play

    def _browse(self, pad: Pad) -> None:
        bag = self.run.bag
        if bag.lifted < 0 and pad.pressed & A and bag.items[bag.cursor]:
            self.choices = Menu(("Eat or drink", "Throw", "Drop", "Move"))
            self.game.emit("select")
        elif bag.lifted < 0 and pad.repeated & UP and bag.cursor < 10:
            self.browsing = False
            self.game.emit("move")
        elif bag.browse(pad, self.game):
            self._close("back")

    def _choose(self, choice: int) -> None:
        bag, hero = self.run.bag, self.run.hero
        slot = bag.cursor
        if choice != WAITING:
            self.choices = None
        if choice == 0:
            self.refusal = self.goods.eat(slot)
            if self.refusal:
                self.game.emit("deny")
        elif choice == 1:
            self.goods.throw(slot)
            self._close("throw")
        elif choice == 2:
            self.goods.lay(bag.items[slot], bag.counts[slot], bag.extras[slot], hero.x, hero.y)
            bag.take(slot, 255)
            self.game.emit("land")
        elif choice == 3:
            bag.lifted = slot
            self.game.emit("select")

    def _refresh(self) -> None:
        self.bed.foresee()
        cold = not self.goods.by_fire(self.run.hero.x, self.run.hero.y)
        for recipe in range(len(self.lacks) if self.tab == 1 else 0):
            lack = 4 if cold and self.game.recipes[recipe][1] else 0  # see goods.py
            for item, count in self.needs[recipe]:
                if self.run.bag.count(item) < count:
                    lack = 3
                    break
            self.lacks[recipe] = lack
            self.recipes.note(recipe, b"" if lack else b"\6")

    def snapshot(self) -> object:
        return (self.tab, self.recipes.index, self.bed.hours, self.run.bag.cursor)


def _tally(items: list[int]) -> list[tuple[int, int]]:
    return [(item, items.count(item)) for item in sorted(set(items))]

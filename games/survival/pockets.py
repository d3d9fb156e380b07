"""The backpack's first tab: choosing an item, and what to do with it."""

from lantern.core import unload
from lantern.core.menu import WAITING, Menu
from lantern.core.open_bag import browse
from lantern.core.pad import DOWN, UP, A, Pad

from .backpack import Act

unload("lantern.core.open_bag")  # so that it is freed along with this module


class Page:
    def __init__(self, act: Act) -> None:
        self._act = act
        self.choices: Menu | None = None

    def step(self, pad: Pad) -> None:
        act = self._act
        bag = act.run.bag
        act.refusal = 0
        if self.choices:
            choice = self.choices.step(pad, act.game)
            if choice != WAITING:
                self.choices = None
                _use(act, bag.cursor, choice)
        elif not act.browsing:
            if pad.pressed & (DOWN | A):
                act.browsing = True
                act.game.emit("move")
        elif bag.lifted < 0 and pad.pressed & A and bag.items[bag.cursor]:
            tasty = act.goods.edible(bag.items[bag.cursor]) or bag.extras[bag.cursor]
            self.choices = Menu(("Eat or drink", "Throw", "Drop", "Move"), 0 if tasty else 1)
            act.game.emit("select")
        elif bag.lifted < 0 and pad.repeated & UP and bag.cursor < 10:
            act.browsing = False
            act.game.emit("move")
        elif browse(bag, pad, act.game):
            act.close("back")


def _use(act: Act, slot: int, choice: int) -> None:
    bag, hero = act.run.bag, act.run.hero
    if choice == 0:
        act.refusal = act.goods.eat(slot)
        if act.refusal:
            act.game.emit("deny")
    elif choice == 1:
        act.goods.throw(slot)
        act.close("throw")
    elif choice == 2:
        act.goods.lay(bag.items[slot], bag.counts[slot], bag.extras[slot], hero.x, hero.y)
        bag.take(slot, 255)
        act.game.emit("land")
    elif choice == 3:
        bag.lifted = slot
        act.game.emit("select")

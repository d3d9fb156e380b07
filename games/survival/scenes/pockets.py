"""The backpack's first tab: choosing an item, and what to do with it."""

from lantern.core.menu import WAITING, Menu
from lantern.core.open_bag import browse
from lantern.core.pad import DOWN, UP, A, Pad

from ..model import items
from .backpack import Tab

_CHOICES = ("Eat or drink", "Throw", "Drop", "Move")


class Pockets(Tab):
    menu: Menu | None = None
    refusal = b""

    def press(self, pad: Pad) -> None:
        game, bag = self.game, self.run.bag
        self.refusal = b""
        if self.menu:
            choice = self.menu.step(pad, game)
            if choice != WAITING:
                self.menu = None
            if choice >= 0:
                self._use(bag.cursor, _CHOICES[choice])
        elif not self.browsing:
            if pad.pressed & (DOWN | A):
                self.browsing = True
                game.emit("move")
        elif bag.lifted < 0 and pad.pressed & A and bag.items[bag.cursor]:
            tasty = items.edible(self.run, bag.items[bag.cursor]) or bag.extras[bag.cursor]
            self.menu = Menu(_CHOICES, 0 if tasty else _CHOICES.index("Throw"))
            game.emit("select")
        elif bag.lifted < 0 and pad.repeated & UP and bag.cursor < 10:
            self.browsing = False
            game.emit("move")
        elif browse(bag, pad, game):
            self.backpack.close("back")

    def _use(self, slot: int, choice: str) -> None:
        run, bag, hero = self.run, self.run.bag, self.run.hero
        if choice == "Throw":
            items.throw(run, slot)
            self.backpack.close("throw")
        elif choice == "Drop":
            items.lay(run, bag.items[slot], bag.counts[slot], bag.extras[slot], hero.x, hero.y)
            bag.take(slot, 255)
            self.game.emit("land")
        elif choice == "Move":
            bag.lifted = slot
            self.game.emit("select")
        else:
            self.refusal = items.eat(run, slot)
            if self.refusal:
                self.game.emit("deny")

    def snapshot(self) -> object:
        return self.browsing, self.run.bag.cursor, self.menu and self.menu.index

"""What to do with the item under the backpack's cursor."""

from lantern.core.menu import BACK, WAITING, Menu
from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..model import items
from ..rules import Game
from .pockets import Pockets

_CHOICES = ("Eat or drink", "Throw", "Drop", "Move")


class Use(Scene):
    def __init__(self, game: Game, pockets: Pockets) -> None:
        super().__init__(game)
        self._pockets = pockets
        bag = pockets.run.bag
        tasty = items.edible(pockets.run, bag.items[bag.cursor]) or bag.extras[bag.cursor]
        self.menu = Menu(_CHOICES, 0 if tasty else _CHOICES.index("Throw"))

    def step(self, pad: Pad) -> None:
        game, pockets = self.game, self._pockets
        run = pockets.run
        bag, slot = run.bag, run.bag.cursor
        index = self.menu.step(pad, game)
        if index == WAITING:
            return
        choice = "" if index == BACK else _CHOICES[index]
        if choice == "Throw":
            items.throw(run, slot)
            pockets.backpack.close("throw")
            return
        game.pop()
        if choice == "Drop":
            hero = run.hero
            items.lay(run, bag.items[slot], bag.counts[slot], bag.extras[slot], hero.x, hero.y)
            bag.take(slot, 255)
            game.emit("land")
        elif choice == "Move":
            bag.lifted = slot
            game.emit("select")
        elif choice:
            pockets.refusal = items.eat(run, slot)
            if pockets.refusal:
                game.emit("deny")

    def snapshot(self) -> object:
        return self.menu.index

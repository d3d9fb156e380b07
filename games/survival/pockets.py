"""The backpack's first tab: choosing an item, and what to do with it."""

from __future__ import annotations

from lantern.core.menu import WAITING, Menu
from lantern.core.pad import UP, A, Pad

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .backpack import Act


def browse(act: Act, pad: Pad) -> None:
    bag = act.run.bag
    if bag.lifted < 0 and pad.pressed & A and bag.items[bag.cursor]:
        act.choices = Menu(("Eat or drink", "Throw", "Drop", "Move"))
        act.game.emit("select")
    elif bag.lifted < 0 and pad.repeated & UP and bag.cursor < 10:
        act.browsing = False
        act.game.emit("move")
    elif bag.browse(pad, act.game):
        act.close("back")


def choose(act: Act, choice: int) -> None:
    bag, hero = act.run.bag, act.run.hero
    slot = bag.cursor
    if choice != WAITING:
        act.choices = None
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

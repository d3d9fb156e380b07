"""The backpack's first tab: its slots."""

from lantern.core.open_bag import browse
from lantern.core.pad import DOWN, UP, A, Pad

from .backpack import Tab


class Pockets(Tab):
    refusal = b""

    def press(self, pad: Pad) -> None:
        game, bag = self.game, self.run.bag
        self.refusal = b""
        if not self.browsing:
            if pad.pressed & (DOWN | A):
                self.browsing = True
                game.emit("move")
        elif bag.lifted < 0 and pad.pressed & A and bag.items[bag.cursor]:
            game.emit("select")
            game.push("use", self)
        elif bag.lifted < 0 and pad.repeated & UP and bag.cursor < 10:
            self.browsing = False
            game.emit("move")
        elif browse(bag, pad, game):
            self.backpack.close("back")

    def resume(self) -> None:
        self.backpack.presses += 1

    def snapshot(self) -> object:
        return self.browsing, self.run.bag.cursor

"""One side of the merchant's counter: BUY or SELL."""

from lantern.core.menu import BACK, Menu
from lantern.core.pad import LEFT, RIGHT, A, Pad
from lantern.core.scenes import Scene

from ..model import shop
from ..rules import Game


class Shop(Scene):
    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._turn_to(False)

    def _turn_to(self, selling: bool) -> None:
        farm, names = self.game.farm, self.game.items.name
        self.selling = selling
        self.order = farm.order  # still listed once it is filled
        self.wares = shop.to_sell(farm) if selling else shop.for_sale(farm)
        self.refusal = b""
        self._streak = 0  # trades since A went down, or 0 if holding it should do nothing
        order = b"Order: %d " % farm.order_count + names[farm.order]
        self.menu = Menu([order if item == shop.ORDER else names[item] for item in self.wares])
        self._write_prices()

    def _write_prices(self) -> None:
        farm = self.game.farm
        for index in range(len(self.wares)):
            item = self.wares[index]
            if self.selling:
                self.menu.note(index, shop.offer(farm, item) or b"-")
            else:
                self.menu.note(index, shop.cost(farm, item) or b"Owned")

    def step(self, pad: Pad) -> None:
        game = self.game
        had_boat = game.farm.has_boat
        if pad.pressed:
            self.refusal = b""
            self._streak = 1 if pad.pressed == A else 0
        if pad.repeated & A and self._streak:
            self._trade(self.wares[self.menu.index])
        choice = self.menu.step(pad, game)
        if game.farm.has_boat != had_boat:
            game.pop()
            game.push("ending")
        elif choice == BACK:
            game.pop()
        elif pad.pressed & (LEFT | RIGHT):
            game.emit("move")
            self._turn_to(not self.selling)

    def _trade(self, item: int) -> None:
        game = self.game
        if self.selling:  # the longer that A is held, the more go at a time
            self.refusal = shop.sell(game.farm, item, 1 + self._streak // 8)
        else:
            self.refusal = shop.buy(game.farm, item)
        repeats = game.items.stacks(item) and not self.refusal
        self._streak = self._streak + 1 if repeats else 0
        if self.refusal:
            game.emit("deny")
        elif repeats:
            game.emit("sell" if self.selling else "buy")
        else:
            game.emit("reward")
            self._write_prices()

    def snapshot(self) -> object:
        return self.selling, self.menu.index

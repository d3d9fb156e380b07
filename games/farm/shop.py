"""One side of the merchant's counter: BUY or SELL."""

from __future__ import annotations

from lantern.core.menu import Menu
from lantern.core.pad import A

from .farm import BOAT, CAN, FRUIT, SEED, Item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad

    from .rules import Game


class Shop:
    def __init__(self, game: Game, selling: bool) -> None:
        self._game = game
        self.farm = farm = game.farm
        self.order = farm.order  # still listed once it is filled
        self.selling = selling
        self.refusal = b""
        self._streak = 0  # trades since A went down, or 0 if holding it should do nothing
        if selling:
            held = [item for item in farm.items[1:] if farm.bag.count(item.number)]
            self.wares = farm.items[: 1 if farm.order else 0]
            self.wares += [item for item in held if item.kind == FRUIT]
            self.wares += [item for item in held if item.kind != FRUIT]
        else:
            self.wares = [
                item
                for item in farm.items[1:]
                if item.kind == SEED or (item.price and item.kind != FRUIT)
            ]
        order = b"Order: %d %s" % (farm.order_count, farm.items[farm.order].name)
        self.menu = Menu([item.name or order for item in self.wares])
        self._write_prices()

    def _write_prices(self) -> None:
        for index in range(len(self.wares)):
            item = self.wares[index]
            price = self.price(item)
            self.menu.note(index, price or (b"-" if self.selling else b"Owned"))

    def price(self, item: Item) -> int:
        """Return what an item costs or fetches, or 0 if it cannot be traded."""
        farm = self.farm
        if not item.number:
            return farm.order_pay()
        if item.kind == SEED:
            return item.price + 1 >> 1 if self.selling else item.price
        if item.kind == FRUIT:
            return item.price
        owned = farm.has_boat if item.kind == BOAT else farm.tool(item.kind).price >= item.price
        return 0 if self.selling or owned else item.price

    def step(self, pad: Pad) -> int:
        """Move the cursor and trade. Return what the menu does."""
        if pad.pressed:
            self.refusal = b""
            self._streak = 1 if pad.pressed == A else 0
        if pad.repeated & A and self._streak:
            item = self.wares[self.menu.index]
            self.refusal = self._sell(item) if self.selling else self._buy(item)
            self._streak = 0 if self.refusal or item.kind < SEED else self._streak + 1
            if self.refusal:
                self._game.emit("deny")
            elif item.kind < SEED:
                self._game.emit("reward")
                self._write_prices()
            else:
                self._game.emit("sell" if self.selling else "buy")
        return self.menu.step(pad, self._game)

    def _buy(self, item: Item) -> bytes:
        farm, price = self.farm, self.price(item)
        if not price:
            return b"You have that, or better"
        if price > farm.gold:
            return b"Not enough gold"
        if item.kind == SEED:
            if not farm.bag.add(item.number):
                return b"Your bag is full"
            farm.learn(0)
        elif item.kind == BOAT:
            farm.has_boat = 1
        else:
            old = farm.tool(item.kind).number
            for slot in range(len(farm.bag.items)):
                if farm.bag.items[slot] == old:
                    farm.bag.items[slot] = item.number
            if item.kind == CAN:
                farm.water = item.holds
        farm.gold -= price
        return b""

    def _sell(self, item: Item) -> bytes:
        farm, price = self.farm, self.price(item)
        if not price:
            return b"Tools cannot be sold" if item.number else b"That order is filled"
        if item.number:
            # The longer that A is held, the more go at a time.
            count = min(1 + self._streak // 8, farm.bag.count(item.number))
            if not count:
                return b"You have none left"
            farm.bag.remove(item.number, count)
            price *= count
        elif farm.bag.remove(farm.order, farm.order_count):
            farm.order = 0
        else:
            return b"You have too few for the order"
        farm.earn(price)
        farm.restock()
        return b""

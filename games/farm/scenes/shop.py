"""The merchant's counter."""

from __future__ import annotations

from ..model import market
from ..model.farm import crop_of, fruit_of
from .ledger import Ledger, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules import Game


class Buy(Page):
    title, hint = b"Buy", b"\a Buy"
    empty = b"Sold out!"
    repeats = True

    def open(self) -> list[int]:
        self._parts = list(self.farm.untold).count(0)  # of the boat
        return market.for_sale(self.farm)

    def note(self, row: int) -> bytes | int:
        return market.cost(self.farm, row) or b"Owned"

    def describe(self, row: int) -> int:
        items = self.game.items
        kind = items.kind[row]
        if kind == "seed":
            self._describe_crop(crop_of(row))
            self.say(2, b"You have ", self.farm.stock[row])
        elif kind == "boat":
            self.say(0, b"She needs a chart, a mast")
            self.say(1, b"and a compass, from friends")
            self.say(2, b"You have ", self._parts, b" of the 3")
        elif kind in ("hoe", "can"):
            self.say(
                0, b"Works ", b"3x3 tiles at once" if items.reach[row] else b"a tile at a time"
            )
            if crops := items.holds[row] // self.game.start.pour[0]:
                self.say(1, b"Waters ", crops, b" crops a fill")
        else:
            self.say(0, b"Shipped in, out of season")
            self.say(2, b"You have ", self.farm.stock[row])
        return row

    def _describe_crop(self, crop: int) -> None:
        crops, price = self.game.crops, self.game.items.price[fruit_of(crop)]
        nights = len(crops.growth[crop]) - 1
        if crops.again[crop]:
            self.say(0, nights, b" nights, then every ", crops.again[crop])
        else:
            self.say(0, nights, b" nights to grow")
        lucky = b" or more, at " if crops.luck[crop] else b", at "
        self.say(1, b"Gives ", crops.yield_[crop], lucky, price, b"g")

    def choose(self, row: int, streak: int) -> bytes:
        game, kind = self.game, self.game.items.kind[row]
        if kind == "boat" and self._parts < 3:
            return self.refuse(b"First help all three villagers")
        if why := market.buy(self.farm, row):
            return self.refuse(why)
        if kind == "boat":
            game.go("voyage", True)
        game.emit("buy" if kind == "seed" else "reward")
        return b"" if kind == "seed" else b"It is yours!"


class Sell(Page):
    title, hint = b"Sell", b"\a Sell"
    empty = b"Nothing to sell yet"
    repeats = True

    def open(self) -> list[int]:
        farm = self.farm
        held = [item for item in range(len(farm.stock)) if farm.stock[item]]
        seeds = [item for item in held if farm.items.kind[item] == "seed"]
        return [item for item in held if farm.demand[item]] + seeds

    def note(self, row: int) -> int:
        return market.offer(self.farm, row)

    def describe(self, row: int) -> int:
        if demand := self.farm.demand[row]:
            self.say(0, b"Fetches ", demand, b"% of its worth")
            self.say(1, b"It rises again each night" if demand < 100 else b"Each sale lowers that")
        else:
            self.say(0, b"Seed fetches half price")
        self.say(2, b"You have ", self.farm.stock[row])
        return row

    def choose(self, row: int, streak: int) -> bytes:
        if not self.farm.stock[row]:
            return self.refuse(b"You have none left")
        # The longer that A is held, the more go at a time.
        for _ in range(min(1 + streak // 12, 10, self.farm.stock[row])):
            market.sell(self.farm, row)
        self.game.emit("sell")
        return b""


class Shop(Ledger):
    def __init__(self, game: Game, who: int) -> None:
        super().__init__(game, [Buy(game, who), Sell(game, who)])

"""The board by the lake: three orders, and the season's fair."""

from __future__ import annotations

from micropython import const

from ..model.farm import JUDGED, SEASONS
from .ledger import Ledger, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules import Game

_FAIR = const(-1)  # among the rows, which are otherwise the orders
_KINDS_A_RIBBON = const(3)
_PRIZES = (200, 1500, 3000, 6000)  # by ribbon: none, bronze, silver and gold


class Orders(Page):
    title, hint = b"The board", b"\a Deliver"

    def open(self) -> list[int]:
        farm = self.farm
        self._orders = farm.orders[:]  # one that is filled stays in this list
        self._wait = farm.start.days[0] - farm.date()
        self._kinds = 0  # that the farmer could show
        for item in range(len(farm.stock)):
            if farm.stock[item] and farm.demand[item] and farm.in_season(item):
                self._kinds += 1
        rows = list(range(len(farm.orders)))
        return rows + [_FAIR] if self._wait else [_FAIR] + rows

    def label(self, row: int) -> bytes:
        if row == _FAIR:
            return b"\6 " + SEASONS[self.farm.season()] + b" fair"
        return b", ".join([self.game.items.name[item] for item in self._orders[row].needs])[:22]

    def note(self, row: int) -> bytes | int:
        if row == _FAIR:
            return b"Over" if self.farm.today[JUDGED] else b"Soon" if self._wait else b"Today!"
        order = self._orders[row]
        if order not in self.farm.orders:
            return b"Done"
        return b"Ready!" if self.has_all(order) else self._pay(row)

    def describe(self, row: int) -> int:
        if row == _FAIR:
            self.say(0, b"Show 3, 6 or 9 kinds of")
            self.say(1, b"goods in season. Yours: ", self._kinds)
            if self._wait:
                self.say(2, b"Days to go: ", self._wait)
            else:
                self.say(2, b"You keep what you show")
            return 0
        order = self._orders[row]
        self.say_needs(0, order)
        self.say(2, b"Pays ", self._pay(row), b"g, days left: ", order.days)
        return order.needs[0]

    def choose(self, row: int, streak: int) -> bytes:
        if row == _FAIR:
            return self._enter()
        farm, order = self.farm, self._orders[row]
        if order not in farm.orders:
            return self.refuse(b"That order is filled")
        if not self.hand_over(order):
            return self.refuse(b"You do not have it all yet")
        farm.orders.remove(order)
        farm.earn(self._pay(row))
        self.game.emit("reward")
        self.game.award("order")
        return b"Delivered, and paid for!"

    def _pay(self, row: int) -> int:
        order, worth = self._orders[row], 0
        for at in range(len(order.needs)):
            worth += self.game.items.price[order.needs[at]] * order.counts[at] // 10
        return min(min(worth, 99999) * (100 + self.game.start.bonus[0]) // 10, 999999)

    def _enter(self) -> bytes:
        game, farm = self.game, self.farm
        if self._wait or farm.today[JUDGED]:
            return self.refuse(b"Come on the season's last day")
        ribbon = min(self._kinds // _KINDS_A_RIBBON, 3)
        game.go("fair", self._kinds, ribbon, _PRIZES[ribbon])
        farm.today[JUDGED] = 1
        farm.ribbons[farm.season()] = max(farm.ribbons[farm.season()], ribbon)
        farm.earn(_PRIZES[ribbon])
        if ribbon == 3:
            game.award("ribbon")
        return b""


class Board(Ledger):
    def __init__(self, game: Game) -> None:
        super().__init__(game, [Orders(game)])

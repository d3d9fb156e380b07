"""Giving a villager a present, or what he or she has asked for."""

from __future__ import annotations

from micropython import const

from ..model.farm import GIFTED, VILLAGERS
from .ledger import Ledger, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..model.farm import Order
    from ..rules import Game

_REQUEST = const(0)  # among the rows, which are otherwise items
_LOVES = (("lake", "sea", "far sea"), ("hens", "cow", "tree"), ("fruit",))  # kinds, by villager
_TASTES = (b"Tobin loves a fish supper", b"Wren loves eggs and milk", b"Isbel loves what you grow")


class Give(Page):
    hint = b"\a Give"
    empty = b"You have nothing to give"

    def open(self) -> list[int]:
        farm, self._wish = self.farm, self.farm.wish(self.who)
        self.title = b"For " + VILLAGERS[self.who]
        held = [item for item in range(len(farm.stock)) if farm.stock[item] and farm.demand[item]]
        return ([_REQUEST] if self._wish else []) + held

    def label(self, row: int) -> bytes:
        return super().label(row) or b"\6 The request"

    def note(self, row: int) -> bytes | int:
        if row == _REQUEST and (wish := self._wish):
            return b"Ready!" if self.has_all(wish) else b"Not yet"
        return super().note(row)

    def describe(self, row: int) -> int:
        if row == _REQUEST and (wish := self._wish):
            self.say_needs(0, wish)
        else:
            self.say(0, b"One present a day")
            self.say(1, _TASTES[self.who])
            self.say(2, b"Friendship: ", self.farm.friendship[self.who] // 10, b" \5 of 5")
        return row

    def choose(self, row: int, streak: int) -> bytes:
        farm, who = self.farm, self.who
        if row == _REQUEST and self._wish:
            return self._grant(self._wish)
        if farm.today[GIFTED + who]:
            return self.refuse(b"One present a day is plenty")
        farm.today[GIFTED + who] = 1
        farm.stock[row] -= 1
        if farm.items.kind[row] not in _LOVES[who]:
            self._befriend(1)
            self.game.emit("buy")
            return b"\5 That is kind of you"
        self._hear(
            "%s confides %d" % (VILLAGERS[who].decode(), min(farm.friendship[who] // 10, 4) + 1)
        )
        self._befriend(3)
        return b""

    def _grant(self, wish: Order) -> bytes:
        farm, who = self.farm, self.who
        if not self.hand_over(wish):
            return self.refuse(b"You do not have it all yet")
        self._hear(wish.name + " granted")
        farm.wishes[who] = None
        farm.granted[who] += 1
        farm.untold[who] -= 1
        farm.earn(wish.gold)
        if wish.gift:
            farm.give(wish.gift, 3)
        self._befriend(4)
        return b""

    def _befriend(self, points: int) -> None:
        self.farm.friendship[self.who] = min(self.farm.friendship[self.who] + points, 50)

    def _hear(self, passage: str) -> None:
        self.game.pop()
        self.game.push("talk", passage, VILLAGERS[self.who])
        self.game.emit("reward")


class Gifts(Ledger):
    def __init__(self, game: Game, who: int) -> None:
        super().__init__(game, [Give(game, who)])

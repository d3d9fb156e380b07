"""The farmer's almanac: all that can be grown, caught or found, the villagers, and the ribbons."""

from __future__ import annotations

from ..model.farm import SEASONS, VILLAGERS
from .ledger import Ledger, Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules import Game

_SOURCES = {
    "fruit": b"Grown from seed",
    "lake": b"Caught in the lake",
    "sea": b"Caught in the sea",
    "far sea": b"Caught far from home",
    "shore": b"Found on southern shores",
    "far shore": b"Found far from home",
    "hens": b"Laid by hens",
    "cow": b"From a cow",
    "tree": b"Grows across a bridge",
}
_HABITS = (b"Keeps shop at the harbour", b"Potters about your yard", b"Walks from water to water")
_HEARTS = (b"-", b"\5", b"\5\5", b"\5\5\5", b"\5\5\5\5", b"\5\5\5\5\5")
_RIBBONS = (b"-", b"Bronze \6", b"Silver \6\6", b"Gold \6\6\6")


class Almanac(Page):
    """What is in stock comes first."""

    def open(self) -> list[int]:
        farm = self.farm
        rows = [item for item in range(len(farm.stock)) if farm.items.kind[item] in _SOURCES]
        self.title = b"Goods %d/%d" % (len([item for item in rows if farm.demand[item]]), len(rows))
        held = [item for item in rows if farm.stock[item]]
        return held + [item for item in rows if not farm.stock[item]]

    def label(self, row: int) -> bytes:
        return super().label(row) if self.farm.demand[row] else b"? ? ?"

    def note(self, row: int) -> bytes | int:
        return super().note(row) or b""

    def describe(self, row: int) -> int:
        items, known = self.game.items, self.farm.demand[row]
        self.say(0, _SOURCES[items.kind[row]])
        bits = items.seasons[row]
        if bits == 15:
            self.say(1, b"All year")
        else:
            spring, summer = b"Spring " if bits & 1 else b"", b"Summer " if bits & 2 else b""
            autumn, winter = b"Autumn " if bits & 4 else b"", b"Winter" if bits & 8 else b""
            self.say(1, spring, summer, autumn, winter)
        if known:
            self.say(2, b"Worth ", items.price[row], b"g, now at ", known, b"%")
        return row if known else 0


class Friends(Page):
    """Its rows are the villagers."""

    title = b"Folk"

    def open(self) -> list[int]:
        return [0, 1, 2]

    def label(self, row: int) -> bytes:
        return VILLAGERS[row]

    def note(self, row: int) -> bytes:
        return _HEARTS[self.farm.friendship[row] // 10]

    def describe(self, row: int) -> int:
        left = self.farm.untold[row]
        if wish := self.farm.wish(row):
            self.say_needs(0, wish)
        else:
            self.say(0, _HABITS[row])
            self.say(1, b"Would like a word!" if self.farm.wants_a_word(row) else b"")
            self.say(2, b"Talk and presents help" if left else b"A friend for life")
        return 0


class Fairs(Page):
    """Its rows are the seasons."""

    title = b"Fairs"

    def open(self) -> list[int]:
        return [0, 1, 2, 3]

    def label(self, row: int) -> bytes:
        return SEASONS[row]

    def note(self, row: int) -> bytes:
        return _RIBBONS[self.farm.ribbons[row]]

    def describe(self, row: int) -> int:
        self.say(0, b"At the board, on day ", self.game.start.days[0])
        self.say(1, b"Bring many kinds of goods")
        return 0


class Book(Ledger):
    def __init__(self, game: Game) -> None:
        super().__init__(game, [Almanac(game), Friends(game), Fairs(game)])

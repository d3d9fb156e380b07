"""Between waves: spend crystals, and then choose one of three upgrades."""

from micropython import const

from lantern.core.menu import Menu
from lantern.core.pad import Pad
from lantern.core.scenes import Scene

from ..model.trip import UPGRADES, Trip
from ..rules import Game

OFFERS = const(3)  # the menu's first lines. These two follow them
REPAIR = const(3)
SHUFFLE = const(4)
REPAIR_PRICE = const(10)
SHUFFLE_PRICE = const(4)
FLY_ON = const(-1)  # offered when too few upgrades are left
_DEAF_TICKS = const(30)  # so that a last shot chooses nothing


class Dock(Scene):
    game: Game

    def __init__(self, game: Game, trip: Trip) -> None:
        super().__init__(game)
        self.trip = trip
        self.menu = Menu([b""] * (SHUFFLE + 1))
        self.offers = [FLY_ON] * OFFERS  # places in UPGRADES
        self.deals = 0
        self.news = b""  # what came of the last press
        self.ticks = self._top = 0
        self._deck: list[int] = []
        for offer in range(len(UPGRADES)):
            self._deck.insert(game.rng.below(offer + 1), offer)
        self._deal()

    def is_ready(self) -> bool:
        return self.ticks >= _DEAF_TICKS

    def step(self, pad: Pad) -> None:
        self.ticks += 1
        if not self.is_ready():
            return
        if pad.pressed:
            self.news = b""
        choice = self.menu.step(pad, self.game)
        if choice == REPAIR:
            self._repair()
        elif choice == SHUFFLE:
            self._shuffle()
        elif choice >= 0:
            self._fit(self.offers[choice])

    def snapshot(self) -> object:
        return self.menu.index, self.offers

    def _deal(self) -> None:
        """Offer the next three of the deck that can still be fitted."""
        self.deals += 1
        place = 0
        for _ in self._deck:
            offer = self._deck[self._top]
            self._top = (self._top + 1) % len(UPGRADES)
            name, most = UPGRADES[offer]
            if getattr(self.trip, name) < most:
                self.offers[place] = offer
                place += 1
                if place == OFFERS:
                    return

    def _pay(self, price: int) -> bool:
        if self.trip.crystals < price:
            self.news = b"Not enough crystals"
            self.game.emit("deny")
            return False
        self.trip.crystals -= price
        self.game.emit("charged")
        return True

    def _repair(self) -> None:
        if self.trip.hull == self.trip.full_hull():
            self.news = b"The hull is whole"
            self.game.emit("deny")
        elif self._pay(REPAIR_PRICE):
            self.trip.hull += 1
            self.news = b"Repaired"

    def _shuffle(self) -> None:
        left = 0
        for name, most in UPGRADES:
            left += getattr(self.trip, name) < most
        if left <= OFFERS:
            self.news = b"There are no others"
            self.game.emit("deny")
        elif self._pay(SHUFFLE_PRICE):
            self._deal()

    def _fit(self, offer: int) -> None:
        if offer != FLY_ON:
            name = UPGRADES[offer][0]
            setattr(self.trip, name, getattr(self.trip, name) + 1)
            if name == "plating":
                self.trip.hull += 1
        self.game.emit("upgrade")
        self.game.pop()

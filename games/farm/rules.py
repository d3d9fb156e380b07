"""Harvest: which screen is up, and what leads from one to the next.

The whole game is more than a board can compile in the time that a launch may take, and more
than it should keep. So each module is imported when it is first needed, behind a change of
screen, and those that only set things up are unloaded again.
"""

from __future__ import annotations

from lantern.core import unload
from lantern.core.menu import BACK, WAITING, Dialogue
from lantern.core.pad import LEFT, RIGHT, B
from lantern.core.rules import PLAYING, WON, Rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.bag import Bag
    from lantern.core.menu import Menu
    from lantern.core.pad import Pad
    from lantern.core.rng import Random

    from .farmer import Farmer
    from .shop import Shop

PACKAGE = __name__[: -len("rules")]


class Game(Rules):
    farmer: Farmer  # once play has begun

    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        from .opening import Opening, read_farm

        self.farm = read_farm(rng, folder)
        self.started = False  # whether there is a farm to continue
        self.tune = "sunny"
        self.backdrop = "sunny"  # after the title: a picture, or "" for the island
        self.panel: Menu | Dialogue | Shop | Bag | None = None  # what lies over it
        self.heading = b""  # of a menu or a dialogue
        self.shop: Shop | None = None
        self.voyage = 0  # ticks until `_land` shows the morning or the ending
        self._ripe = 0  # crops, this morning
        self.taught = -1  # the last lesson shown
        self.opening: Opening | None = Opening(self)

    def step(self, pad: Pad) -> None:
        if self.voyage:
            self.voyage -= 1
            if not self.voyage:
                self._land()
        elif self.panel is None:
            self._step_walk(pad)
        elif self.opening:
            self.opening.step(pad)
        elif isinstance(self.panel, Dialogue):
            turned = self.panel.step(pad, self)
            if turned == 0 and self.heading == b"Merchant":
                self._open_shop(False)
            elif turned != WAITING:
                self._resume()
        elif self.shop:
            self._step_shop(self.shop, pad)
        elif self.farmer.sort_bag(pad):
            self._resume()

    def sail(self, words: str) -> None:
        """Show a card for a moment, in which the last screen's memory can be put to new use."""
        self.say([words], b"", 1)
        self.voyage = 5  # more ticks than can pass without a drawing

    def _land(self) -> None:
        if self.backdrop == "ending":
            self.say(self.pages("ending"), b"Day %d" % self.farm.day)
            self.outcome = WON
            self.wants_save = True
            return
        if self.backdrop:  # arriving, not waking in bed
            from .farmer import Farmer

            self.farmer = Farmer(self, self.farm)
        self._wake()

    def _step_walk(self, pad: Pad) -> None:
        farm = self.farm
        if farm.bag.step(pad, self):
            self.panel = farm.bag
            return
        event = self.farmer.step(pad, not pad.held & B)
        if event == "talk":
            self.emit(event)
            mood = 6 if farm.has_boat else 1 + farm.day % 5 if farm.lesson else 0
            self.say(self.pages("hello%d" % mood) + self._order(), b"Merchant")
        elif event == "sleep":
            self.emit(event)
            self._ripe = self.farmer.sleep()
            self.wants_save = True
            self.voyage = 1  # the morning's text waits a tick, as saving needs the room
        elif event:
            self.emit("reward")
            farm.earn(farm.treasure)
            self.say(self.pages(event), b"+%dg" % farm.treasure)
        elif farm.lesson != self.taught:
            self._resume()

    def _open_shop(self, selling: bool) -> None:
        from .shop import Shop

        self.panel = self.shop = None  # there is no room for two
        self.panel = self.shop = Shop(self, selling)

    def _step_shop(self, shop: Shop, pad: Pad) -> None:
        had_boat = self.farm.has_boat
        choice = shop.step(pad)
        if self.farm.has_boat != had_boat:
            self.shop = None
            self.backdrop = self.tune = "ending"
            self.sail("Casting off...")
        elif choice == BACK:
            self._resume()
        elif pad.pressed & (LEFT | RIGHT):
            self.emit("move")
            self._open_shop(not shop.selling)

    def _wake(self) -> None:
        self.backdrop = self.tune = "rainy" if self.farm.raining else "sunny"
        lines = self.pages(self.tune)
        if self._ripe:
            lines.append(self.pages("ripe")[0] % self._ripe)
        self.say(["\n".join(lines + self._order())], b"Day %d" % self.farm.day, 4)

    def _order(self) -> list[str]:
        farm = self.farm
        if not farm.order:
            return []
        name = farm.items[farm.order].name.decode()
        facts = (farm.order_count, name, farm.order_pay(), farm.order_days)
        return [self.pages("order")[0] % facts]

    def _resume(self) -> None:
        """Go back to the island, by way of anything that the player should first be told."""
        farm = self.farm
        self.panel = self.shop = None
        self.outcome = PLAYING
        self.backdrop = ""
        self.tune = "rainy" if farm.raining else "sunny"
        self.farmer.look()
        if self.farmer.is_ruined():
            self.emit("reward")
            farm.give(farm.gift, 1)
            farm.learn(0)
            self.say(self.pages("gift"), b"A gift")
        elif farm.lesson != self.taught:
            self.taught = farm.lesson
            self.say(self.pages("lesson%d" % farm.lesson), b"Advice")

    def pages(self, topic: str) -> list[str]:
        """Read a text of the talk folder, a page to a line. Only what is on show takes memory."""
        with open("%stalk/%s.txt" % (self.folder, topic), "rb") as file:
            return [line.replace(b"\xef\xbb\xbf", b"").strip().decode() for line in file]

    def say(self, pages: list[str], heading: bytes, rows: int = 3) -> None:
        self.panel = Dialogue(pages, 30, rows)
        self.heading = heading

    def pause_entries(self) -> tuple[str, ...]:
        return ("Bag", "Advice") if self.panel is None else ()

    def pause_choice(self, entry: str) -> None:
        if entry == "Bag":
            self.panel = self.farm.bag
        else:
            self.taught = -1
            self._resume()

    def save(self) -> bytes:
        return self.farm.save() if self.started else b""

    def load(self, data: bytes, version: int) -> None:
        from .restore import restore

        unload(PACKAGE + "restore")
        restore(self.farm, data)
        self.started = True

    def snapshot(self) -> object:
        farm, bag = self.farm, self.farm.bag
        cursor = getattr(self.shop.menu if self.shop else self.panel, "index", -1)
        place = (int(self.panel is None), cursor, getattr(self.panel, "page", -1), bag.cursor)
        stock = (bag.items, bag.counts, farm.spare)
        return (place, farm.figures(), stock, farm.map.cells, self.rng.state)

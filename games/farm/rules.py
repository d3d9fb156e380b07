"""Harvest: which screen is up, and what leads from one to the next."""

from __future__ import annotations

import gc

from micropython import const

from lantern.core import unload
from lantern.core.menu import BACK, WAITING, Dialogue, Menu
from lantern.core.pad import LEFT, RIGHT, B, Pad
from lantern.core.rng import Random
from lantern.core.rules import PLAYING, WON, Rules

from . import saves, talk
from .farm import Farm
from .farmer import Farmer
from .shop import Shop

TITLE = const(0)
TALK = const(1)
WALK = const(2)
SHOP = const(3)
BAG = const(4)

_MENUS = (("Play", "Credits", "???"), ("Continue", "New game"), ("Keep my farm", "Start over"))
_RIDDLE = b"???"


class Game(Rules):
    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        self.farm = Farm(rng)
        _read_files(self.farm, folder)
        self.started = False  # whether there is a farm to continue
        self.backdrop = "title"  # the picture behind any box, or "" for the island
        self.tune = "sunny"
        self.heading = b""  # of the dialogue
        self.dialogue = Dialogue(())
        self.shop: Shop | None = None
        self._after = TITLE  # where the dialogue leads
        self._shift = 0  # of the riddle's letters
        self._begin()
        self._show_title(0, 0)

    def _begin(self) -> None:
        self.farm.begin()
        self.farmer = Farmer(self, self.farm)
        self._taught = -1  # the last lesson shown

    def step(self, pad: Pad) -> None:
        if self.screen == WALK:
            self._step_walk(pad)
        elif self.screen == TITLE:
            self._step_title(pad)
        elif self.screen == TALK:
            self._step_talk(pad)
        elif self.shop:
            self._step_shop(self.shop, pad)
        elif self.farm.bag.browse(pad, self):
            self._resume()

    def _show_title(self, depth: int, cursor: int) -> None:
        self.screen = TITLE
        self.depth = depth  # which of _MENUS
        self.menu = Menu(_MENUS[depth], cursor)

    def _step_title(self, pad: Pad) -> None:
        choice = self.menu.step(pad, self)
        if choice == BACK and self.depth:
            self._show_title(self.depth - 1, self.depth - 1)
        if choice < 0:
            return
        self.emit("select")
        if self.depth == 0 and choice == 1:
            self._tell("credits", b"Credits", TITLE)
        elif self.depth == 0 and choice == 2:
            self._show_riddle(TITLE)
        elif self.started and self.depth == choice < 2:  # Play, or New game
            self._show_title(self.depth + 1, 0)
        else:
            if choice:
                self._begin()
            self.started = True
            self._wake(0)

    def _step_walk(self, pad: Pad) -> None:
        farm = self.farm
        if farm.bag.step(pad, self):
            self.screen = BAG
            return
        event = self.farmer.step(pad, not pad.held & B)
        if event == "talk":
            self.emit(event)
            mood = 6 if farm.has_boat else 1 + farm.day % 5 if farm.lesson else 0
            pages = talk.pages(self.folder, "hello%d" % mood)
            self._say(pages + [talk.order(farm)] if farm.order else pages, b"Merchant", SHOP)
        elif event == "sleep":
            self.emit(event)
            self._wake(farm.sleep())
            self.wants_save = True
        elif event:
            self.emit("reward")
            farm.earn(farm.treasure)
            self._tell(event, b"+%dg" % farm.treasure)
        elif farm.lesson != self._taught:
            self._resume()

    def _step_talk(self, pad: Pad) -> None:
        turned = self.dialogue.step(pad, self)
        if turned == WAITING:
            if self.heading == _RIDDLE and pad.repeated & (LEFT | RIGHT):
                self.emit("move")
                self._shift = (self._shift + (1 if pad.repeated & RIGHT else 25)) % 26
                self._show_riddle(self._after)
        elif self._after == TITLE:
            self.screen = TITLE
        elif self._after == SHOP and turned != BACK:
            self.screen = SHOP
            self.shop = Shop(self, self.farm, False)
        else:
            self._resume()

    def _step_shop(self, shop: Shop, pad: Pad) -> None:
        had_boat = self.farm.has_boat
        choice = shop.step(pad)
        if self.farm.has_boat != had_boat:
            self._tell("ending", b"Day %d" % self.farm.day)
            self.backdrop = self.tune = "ending"
            self.outcome = WON
            self.wants_save = True
        elif choice == BACK:
            self._resume()
        elif pad.pressed & (LEFT | RIGHT):
            self.emit("move")
            self.shop = Shop(self, self.farm, not shop.selling)

    def _wake(self, ripe: int) -> None:
        self.backdrop = self.tune = "rainy" if self.farm.raining else "sunny"
        self._say([talk.morning(self.farm, ripe)], b"Day %d" % self.farm.day, WALK, 4)

    def _resume(self) -> None:
        """Go back to the island, by way of anything that the player should first be told."""
        farm = self.farm
        self.screen = WALK
        self.outcome = PLAYING
        self.backdrop = ""
        self.tune = "rainy" if farm.raining else "sunny"
        self.shop = None
        self.farmer.look()
        if farm.is_ruined():
            self.emit("reward")
            farm.give(farm.gift, 1)
            farm.learn(0)
            self._tell("gift", b"A gift")
        elif farm.lesson != self._taught:
            self._advise()

    def _advise(self) -> None:
        self._taught = self.farm.lesson
        self._tell("lesson%d" % self._taught, b"Advice")

    def _show_riddle(self, after: int) -> None:
        cipher = talk.pages(self.folder, "riddle")[0]
        self._say([talk.shifted(cipher, self._shift)], _RIDDLE, after, 5)

    def _tell(self, topic: str, heading: bytes, after: int = WALK) -> None:
        self._say(talk.pages(self.folder, topic), heading, after)

    def _say(
        self, pages: list[str] | list[bytes], heading: bytes, after: int, rows: int = 3
    ) -> None:
        self.screen = TALK
        self.dialogue = Dialogue(pages, 30, rows)
        self.heading, self._after = heading, after

    def pause_entries(self) -> tuple[str, ...]:
        return ("Bag", "Advice", "???") if self.screen == WALK else ()

    def pause_choice(self, entry: str) -> None:
        if entry == "Bag":
            self.screen = BAG
        elif entry == "Advice":
            self._advise()
        else:
            self._show_riddle(WALK)

    def save(self) -> bytes:
        return saves.write(self.farm, self.farmer) if self.started else b""

    def load(self, data: bytes, version: int) -> None:
        saves.read(self.farm, self.farmer, data)
        self.started = True
        self._taught = 5 if self.farm.lesson == 5 else -1

    def snapshot(self) -> object:
        farm, menu = self.farm, self.shop.menu if self.shop else self.menu
        bag = (farm.bag.items, farm.bag.counts, farm.bag.cursor, farm.spare)
        place = (self.screen, self.depth, menu.index, self.dialogue.page)
        return (place, saves.figures(farm, self.farmer), bag, farm.map.cells, self.rng.state)


def _read_files(farm: Farm, folder: str) -> None:
    """Run each loader and free it, so that the next is compiled in its place."""
    package = __name__[: -len("rules")]
    __import__(package + "data", None, None, ["read_tables"]).read_tables(farm, folder)
    unload(package + "data")
    unload(package + "table")
    gc.collect()
    __import__(package + "island", None, None, ["read_map"]).read_map(farm, folder)
    unload(package + "island")
    unload("lantern.core.csv")

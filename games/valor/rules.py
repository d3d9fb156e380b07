"""Valor: what is on show, and which scene has the buttons.

The whole game is more than a board can hold at once, so it runs in scenes. Each is a module with
`step(game, pad)`, loaded when it is needed: title.py, briefing.py, orders.py on the board,
indoors.py for a battle's free screens, and camp.py after it.
"""

from __future__ import annotations

import gc

from lantern.core import load, unload
from lantern.core.menu import Menu
from lantern.core.pack import pack, unpack
from lantern.core.rules import Rules

from . import rounds, saves  # noqa: F401 (rounds is compiled now, to shorten the wait for a battle)
from .log import Log
from .units import NOTHING, Good

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from lantern.core.menu import Dialogue
    from lantern.core.pad import Pad
    from lantern.core.rng import Random

    from .battle import Battle
    from .units import Row

_PACKAGE = __name__[: -len("rules")]
_IN_BATTLE = ("orders", "indoors")
# The modules that stay between those two scenes, and those that go at every change of scene.
_LASTING = "orders commands shelf actions"
_PASSING = "title muster camp briefing story indoors market cards rooms board figures panel"


def _release(names: str) -> None:
    for name in names.split():
        unload(_PACKAGE + name)
    gc.collect()


class Game(Rules):
    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        # The tables are read amid much garbage. Copied once it has gone, they lie close together.
        heroes, monsters, goods = self.module("data").read_tables(folder)
        unload("lantern.core.toml")
        _release("data")
        self._roster = pack(heroes)  # a battle has no use for it
        self.breeds: list[Row] = [(bytes(row[0]),) + row[1:] for row in monsters]
        self.goods = [Good(row) for row in goods]
        heroes = monsters = goods = None
        self.log = Log()
        self.battle: Battle | None = None
        self.music = self.stage = self.difficulty = 0  # the last two are for the next new game
        # What is on show: a backdrop, and over it a menu or a tale.
        self.backdrop = self.screen = self.heading = ""
        self.menu = Menu(())
        self.tale: Dialogue | None = None
        self.card: list[str] = []  # a stat sheet, and the picture that goes with it
        self.picture = 0
        # The order that is being put together.
        self.likely = self.action = self.cursor = 0
        self.good = NOTHING
        self.shelf: list[Good] = []
        self._next, self._wait = "", 0
        gc.collect()
        self._scene = self.module("title")
        self._scene.enter(self)

    def roster(self) -> list[Row]:
        return [tuple(row) for row in unpack(self._roster)]

    def module(self, name: str) -> Any:
        """Import one of the modules that come and go."""
        return load(_PACKAGE + name)

    def go(self, scene: str) -> None:
        """Change scene behind a dark screen, and save unless it stays within the battle."""
        self._scene, self._next = None, scene
        self.backdrop = "dark"
        self.ask("dark", "", ())
        self.wants_save = scene not in _IN_BATTLE
        # The view must free its art before the scene is compiled. It draws at least every
        # fourth tick, and before any save.
        self._wait = 0 if self.wants_save else 3

    def show_board(self) -> None:
        _release(_PASSING)
        self._scene = self.module("orders")
        self.backdrop = "board"
        self.ask("board", "", ())

    def step(self, pad: Pad) -> None:
        if self._scene:
            self._scene.step(self, pad)
        elif self._wait:
            self._wait -= 1
        else:
            _release(_PASSING if self._next in _IN_BATTLE else _PASSING + " " + _LASTING)
            self._scene = self.module(self._next)
            self._scene.enter(self)

    def ask(self, screen: str, heading: str, items: Iterable[str | bytes], index: int = 0) -> None:
        self.screen, self.heading = screen, heading
        self.menu = Menu(items, index)
        self.tale = None
        self.card = []
        self.log.say(b"")

    def allows(self, objection: bytes) -> bool:
        """Return whether there is no objection, and tell the player if there is."""
        if objection:
            self.emit("deny")
            self.log.say(objection)
        return not objection

    def play(self, music: int) -> None:
        self.music = music % 3
        self.tune = ("banners", "vigil", "reel")[self.music]
        self.log.say(b"Tune # of 3", self.music + 1)

    def pause_entries(self) -> tuple[str, ...]:
        if self.backdrop != "board" or not self.battle or self.battle.result:
            return ("Next tune",)
        return ("Next tune", "Rules", "Concede", "Title screen")

    def pause_choice(self, entry: str) -> None:
        if entry == "Next tune":
            self.play(self.music + 1)
        elif entry == "Rules":
            self.action = -1
            self.go("indoors")
        elif entry == "Concede":
            self.ask("concede", "Concede?", ("Fight on", "Give up"))
        else:
            self.go("title")

    def save(self) -> bytes:
        return pack([self.music] + (saves.state(self.battle) if self.battle else []))

    def load(self, data: bytes, version: int) -> None:
        try:
            self.module("restore").restore(self, data)
        except (TypeError, LookupError):
            raise ValueError("damaged save") from None
        _release("restore")
        self._scene.enter(self)

    def snapshot(self) -> object:
        battle = saves.state(self.battle) if self.battle else 0
        return (self.screen, self.menu.index, self.cursor, self.music, battle)

"""Valor: what is on show, and which scene has the buttons.

The whole game is more than a board can hold at once, so it runs in scenes. Each is a module with
`enter(game)` and `step(game, pad)`: title.py, camp.py after a battle, and orders.py during one.
"""

from __future__ import annotations

import gc

from lantern.core import unload
from lantern.core.menu import Dialogue, Menu
from lantern.core.pack import pack
from lantern.core.rules import Rules

# All but `saves` are compiled now only to shorten the wait for a battle.
from . import actions, cards, rounds, saves  # noqa: F401
from .log import Log, read_story
from .units import NOTHING, Good

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from lantern.core.pad import Pad
    from lantern.core.rng import Random

    from .battle import Battle
    from .units import Row

_PACKAGE = __name__[: -len("rules")]


class Game(Rules):
    def __init__(self, rng: Random, folder: str) -> None:
        super().__init__(rng, folder)
        self.roster: list[Row] = []
        self.breeds: list[Row] = []
        self.goods: list[Good] = []
        self.log = Log()
        self.battle: Battle | None = None
        self.music = self.stage = self.difficulty = 0  # the last two are for the next new game
        # What is on show: a picture or "" for the board, and over it a menu, a tale or both.
        self.backdrop = self.screen = ""
        self.heading = b""
        self.menu = Menu(())
        self.tale: Dialogue | None = None
        self.picture = 0  # of the hero or monster that the tale is about
        # The order that is being put together.
        self.action = self.cursor = 0
        self.good = NOTHING
        self.shelf: list[Good] = []
        self._scene: Any = None
        self._next = "title"
        from .data import read_tables

        read_tables(self)
        self._enter()

    def go(self, scene: str) -> None:
        """Save behind a dark screen, and change scene on the next tick. The console draws before
        it saves, so the view has let go of its art by the time that the scene is compiled."""
        self._scene, self._next = None, scene
        self.ask("dark", b"", ())
        self.wants_save = True

    def _enter(self) -> None:
        unload(_PACKAGE + "title")
        unload(_PACKAGE + "camp")
        gc.collect()
        self._scene = __import__(_PACKAGE + self._next, None, None, ["step"])
        self._scene.enter(self)

    def step(self, pad: Pad) -> None:
        if self._scene:
            self._scene.step(self, pad)
        else:
            self._enter()

    def ask(self, screen: str, heading: bytes, items: Iterable[bytes], index: int = 0) -> None:
        self.screen, self.heading = screen, heading
        self.menu = Menu(items, index)
        self.tale = None
        self.log.say(b"")

    def tell(self, screen: str, heading: bytes, name: str) -> None:
        self.ask(screen, heading, ())
        self.tale = Dialogue(read_story(self.folder, name), 30, 4)

    def allows(self, objection: bytes) -> bool:
        """Return whether there is no objection, and tell the player if there is."""
        if objection:
            self.emit("deny")
            self.log.say(objection)
        return not objection

    def play(self, music: int) -> None:
        self.music = music % 3
        self.tune = ("banners", "vigil", "reel")[self.music]
        self.log.say(b"Tune # of 3: #", self.music + 1, self.tune.encode())

    def pause_entries(self) -> tuple[str, ...]:
        if self.backdrop or not self._scene or not self.battle or self.battle.result:
            return ("Next tune",)
        return ("Next tune", "How to play", "Concede", "Title screen")

    def pause_choice(self, entry: str) -> None:
        if entry == "Next tune":
            self.play(self.music + 1)
        elif entry == "How to play":
            self.tell("help", b"How to play", "welcome")
        elif entry == "Concede":
            self.ask("concede", b"Concede?", (b"Fight on", b"Give up"))
        else:
            self.go("title")

    def save(self) -> bytes:
        return pack([self.music] + (saves.state(self.battle) if self.battle else []))

    def load(self, data: bytes, version: int) -> None:
        from .restore import restore

        unload(_PACKAGE + "restore")
        try:
            restore(self, data)
        except (TypeError, LookupError):
            raise ValueError("damaged save") from None
        self._scene.enter(self)

    def snapshot(self) -> object:
        battle = saves.state(self.battle) if self.battle else 0
        return (self.screen, self.menu.index, self.cursor, self.music, battle)

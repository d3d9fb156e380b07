"""The act on the island: walking, the passing of time, and the host's interruptions."""

from __future__ import annotations

from micropython import const

from lantern.core.menu import WAITING, Dialogue
from lantern.core.pad import A, B

from .rules import forget, module
from .state import DX, DY, SEA, learn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.core.pad import Pad
    from lantern.core.tilemap import TileMap

    from .goods import Goods
    from .rules import Game
    from .state import Run

_SPEED = const(2)
_ASLEEP = const(10)  # ticks that pass in each one, asleep
_CURTAIN = const(75)  # ticks from the end of a run to its last screen
_TABS = ("Backpack", "Craft", "Map", "Sleep")
_FACINGS = b"\0\0\1\0\2\0\1\0\3\0\1\0\2\0\1\0"  # by the arrows that are down


class Act:
    """arrival.py fills in all of this."""

    VIEW = "scenery"
    game: Game
    run: Run
    map: TileMap
    goods: Goods
    plan: Any  # of hands.py
    ponds: list[int]
    talk: Dialogue | None
    hush: int  # ticks for which a press meant for the game cannot skip the host
    tab: int  # the one at which the backpack opens
    ending: int  # the need that ran out, 3 for a win, or -1
    curtain: int  # the ticks since then
    changed: list[int]  # the last cells to change, in a ring, for the view
    changes: int
    square: int  # of the map, last explored

    def resume(self) -> None:
        """Load the rules that apply only while time passes. The backpack needs their memory."""
        self.deed: Any = module("deeds").act
        self.tick: Any = module("clock").tick
        self.fly: Any = module("missiles").fly

    def suspend(self) -> None:
        self.tick = self.deed = self.fly = None
        forget("deeds clock seconds wildlife roaming missiles")

    def step(self, pad: Pad) -> None:
        run = self.run
        if self.hush:
            self.hush -= 1
        elif self.talk:
            if self.talk.step(pad, self.game) != WAITING:
                self.talk = None
                run.remark = 0
        elif run.remark and not run.hero.rest:
            remark = run.remark
            key = "lesson%d" % remark if remark < 10 else "rival%d" % (remark - 10)
            self.talk = Dialogue(self.game.words(key), 30, 4)
            self.hush = 12
            self.game.emit("host")
        elif self.ending >= 0:
            self.curtain += 1
            if self.curtain == _CURTAIN:
                self.game.switch("interval")
        elif run.hero.rest:
            self._sleep(pad)
        elif run.bag.step(pad, self.game):
            self.pause_choice("Backpack")
        else:
            self._walk(0 if pad.held & B else pad.held & 15, pad.pressed & 15)
            if pad.pressed & A:
                self.deed(self)
            if self.game.act:
                self.tick(self)

    def hint(self) -> int:
        """Return a number of hud.HINTS + 32 x the item that it names."""
        if self.ending >= 0:
            return 30 if self.ending == 3 else 29
        if self.run.hero.rest:
            return 28
        # With nothing for A to do, it reminds the player of the lesson in hand.
        return self.plan(self) & 8191 or b"\0\x19\x1a\0\x1b\0\0"[self.run.lesson]

    def _walk(self, held: int, pressed: int) -> None:
        hero = self.run.hero
        hero.moving = 0
        if held:
            if pressed or not held >> hero.facing & 1:
                hero.facing = _FACINGS[pressed or held]
            self.run.cast = 0
            if self.map.move(hero, DX[hero.facing] * _SPEED, DY[hero.facing] * _SPEED):
                hero.moving = 1
                self.explore()

    def explore(self) -> None:
        hero, seen = self.run.hero, self.run.seen
        square = (hero.y >> 5) * 24 + (hero.x >> 5)
        if square != self.square:
            self.square = square
            for row in range(max(0, square // 24 - 1), min(20, square // 24 + 2)):
                for column in range(max(0, square % 24 - 2), min(24, square % 24 + 3)):
                    seen[row * 3 + (column >> 3)] |= 1 << (column & 7)

    def _sleep(self, pad: Pad) -> None:
        run = self.run
        for _ in range(_ASLEEP):
            if run.clock >= run.wake_at or pad.pressed & B:
                run.hero.rest = 0
            if not run.hero.rest or self.ending >= 0:
                self.game.emit("wake")
                learn(run, 4)
                return
            self.tick(self)

    def set_picked(self, cell: int, picked: int) -> None:
        bits, cells = self.run.picked, self.game.cells
        bits[cell >> 3] = bits[cell >> 3] & ~(1 << (cell & 7)) | picked << (cell & 7)
        if cells[cell] != SEA:
            cells[cell] = cells[cell] & ~1 | picked
            self.changed[self.changes & 7] = cell
            self.changes += 1

    def pause_entries(self) -> tuple[str, ...]:
        if self.ending >= 0:
            return ()
        return (() if self.talk or self.run.hero.rest else _TABS) + ("Title screen",)

    def pause_choice(self, entry: str) -> None:
        if entry in _TABS:
            self.run.bag.cursor = self.run.bag.selected
            self.tab = _TABS.index(entry)
        self.game.emit("select")
        self.game.switch("backpack" if entry in _TABS else "interval")

    def snapshot(self) -> object:
        return (self.ending, self.curtain)

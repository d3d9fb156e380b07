"""The act on the island: walking, the passing of time, and the host's interruptions."""

from __future__ import annotations

from micropython import const

from lantern.core.menu import Dialogue
from lantern.core.pad import A, B
from lantern.core.tilemap import TileMap

from . import hands, wildlife
from .goods import Goods
from .state import BLOCKS, CELLS, COLUMNS, DAY, DX, DY, HOUR, PLANTS, RIVALS, SEA, Run, learn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad

    from .rules import Game

_SPEED = const(2)
_ASLEEP = const(10)  # ticks that pass in each one, asleep
_NIBBLE = const(24)  # ticks in which a fish can be reeled in
_CURTAIN = const(75)  # ticks from the end of a run to its last screen
_TABS = ("Backpack", "Craft", "Map", "Sleep")
_FACINGS = b"\0\0\1\0\2\0\1\0\3\0\1\0\2\0\1\0"  # by the arrows that are down


class Act:
    VIEW = "scenery"

    def __init__(self, game: Game, ponds: list[int]) -> None:
        assert game.run
        self.game = game
        self.run: Run = game.run
        self.map = TileMap(COLUMNS, CELLS // COLUMNS, BLOCKS, game.cells)
        self.goods = Goods(game, self.run)
        self.ponds = ponds
        self.tab = 0  # the one at which the backpack opens
        self.talk: Dialogue | None = None
        # The need that ran out, 3 for a win, or -1. A run may have been saved as it ended.
        self.ending = self.run.hero.live(0, 0) if self.run.rivals else 3
        self.curtain = 0
        self.changed = [0] * 8  # the last cells to change, in a ring, for the view
        self.changes = 0
        self._square = -1
        self._explore()
        self._choose_tune()
        self._listen()

    def step(self, pad: Pad) -> None:
        run = self.run
        if self.talk:
            if self.talk.step(pad, self.game) == 0:
                self.talk = None
                run.remark = 0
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
                hands.act(self)
            if self.game.act:
                self._tick()
        if run.remark and self.game.act and not (self.talk or run.hero.rest):
            self._listen()

    def hint(self) -> int:
        """Return a number of hud.HINTS + 32 x the item that it names."""
        if self.ending >= 0:
            return 30 if self.ending == 3 else 29
        if self.run.hero.rest:
            return 28
        # With nothing for A to do, it reminds the player of the lesson in hand.
        return hands.plan(self) & 8191 or b"\0\x19\x1a\0\x1b\0\0"[self.run.lesson]

    def _listen(self) -> None:
        remark = self.run.remark
        if remark:
            key = "lesson%d" % remark if remark < 10 else "rival%d" % (remark - 10)
            self.talk = Dialogue(self.game.words(key), 30, 4)
            self.game.emit("host")

    def _walk(self, held: int, pressed: int) -> None:
        hero = self.run.hero
        hero.moving = 0
        if held:
            if pressed or not held >> hero.facing & 1:
                hero.facing = _FACINGS[pressed or held]
            self.run.cast = 0
            if self.map.move(hero, DX[hero.facing] * _SPEED, DY[hero.facing] * _SPEED):
                hero.moving = 1
                self._explore()

    def _explore(self) -> None:
        hero, seen = self.run.hero, self.run.seen
        square = (hero.y >> 5) * 24 + (hero.x >> 5)
        if square != self._square:
            self._square = square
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
            self._tick()

    def _tick(self) -> None:
        run, game = self.run, self.game
        ending = run.hero.live(1, run.clock)
        run.clock = clock = run.clock + 1
        if clock % wildlife.TURN < len(run.animals):
            wildlife.take_turn(self, run.animals[clock % wildlife.TURN])
        if run.flight:
            wildlife.fly(self)
        if run.cast and clock >= run.cast:
            if clock == run.cast:
                game.emit("nibble")
            elif clock > run.cast + _NIBBLE:
                run.cast = 0
                game.emit("splash")
        # One cell a tick may regrow or wither, fish included. Both get worse by the day.
        cell = clock * 77 % CELLS
        if game.cells[cell] >= PLANTS or game.cells[cell] == SEA:
            day = clock // DAY
            if run.picked[cell >> 3] >> (cell & 7) & 1:
                if not run.rng.below(6 + 2 * day):
                    self.set_picked(cell, 0)
            elif run.rng.bits() & 63 < day * 3:
                self.set_picked(cell, 1)
        if clock % 30 == 0:
            self._pass_second()
        if ending < 0 and clock % HOUR == 0:
            self._choose_tune()
            # From the second day on, one rival drops out each day, between ten and five.
            out = RIVALS + 1 - run.rivals
            if clock == out * DAY + (4 + (run.seed + out * 5) % 8) * HOUR:
                run.rivals -= 1
                run.remark = 10 + out
                ending = -1 if run.rivals else 3
        if ending >= 0:
            self.ending = ending
            run.hero.moving = run.hero.rest = run.cast = 0
            game.tune = "won" if ending == 3 else "lost"

    def _pass_second(self) -> None:
        run = self.run
        hero = run.hero
        if run.rot:
            self.goods.age(run.bag, run.rot == 2)
            self.goods.age(run.litter, False)
        lowest = min(hero.share(0), hero.share(1), hero.share(2))
        if not hero.rest and (lowest <= 10 or (lowest <= 25 and run.clock % 120 == 0)):
            self.game.emit("low")
        if run.lesson < 4 and hero.share(2) <= 50 and not run.remark and run.lesson > 1:
            run.lesson = 3  # whatever was skipped, this cannot wait
            learn(run, 3)

    def _choose_tune(self) -> None:
        self.game.tune = "night" if self.run.clock % DAY >= 15 * HOUR else "day"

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

"""The act of the open backpack and its tabs. Time stands still meanwhile."""

from __future__ import annotations

from lantern.core.menu import Menu
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B

from . import pockets
from .bed import Bed
from .workbench import Workbench

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.core.pad import Pad

    from .goods import Goods
    from .rules import Game


class Act:
    VIEW = "backpack_view"

    def __init__(self, game: Game) -> None:
        self.game = game
        self.goods: Goods = game.play.goods
        self.run = self.goods.run
        self.tab: int = game.play.tab  # 0 items, 1 crafting, 2 the map, 3 sleep
        self.browsing = False  # whether the arrows move among the slots, and not the tabs
        self.choices: Menu | None = None  # what to do with one item
        self.refusal = 0  # why the last press did nothing: see goods.py
        self.presses = 0  # tells the view when to look again
        self.names: list[bytes] = game.items.name.split(b"|")
        self.bench = Workbench(game, self.goods, self.names)
        self.bed = Bed(game.kinds, self.run)
        self._refresh()

    def _refresh(self) -> None:
        self.bed.foresee()
        self.bench.review()

    def step(self, pad: Pad) -> None:
        if not pad.repeated:
            return
        game = self.game
        self.presses += 1
        self.refusal = 0
        if self.choices:
            pockets.choose(self, self.choices.step(pad, game))
        elif self.browsing:
            pockets.browse(self, pad)
        elif pad.pressed & B:
            self.close("back")
        elif pad.pressed & (LEFT | RIGHT):
            self.tab = (self.tab + (-1 if pad.pressed & LEFT else 1)) % 4
            self._refresh()
            game.emit("move")
        elif self.tab == 0 and pad.pressed & (DOWN | A):
            self.browsing = True
            game.emit("move")
        elif self.tab == 1:
            self.bench.step(pad)
        elif self.tab == 3 and pad.repeated & (UP | DOWN):
            self.bed.foresee(1 if pad.repeated & UP else -1)
            game.emit("move")
        elif self.tab == 3 and pad.pressed & A:
            if self.bed.nap:
                self.bed.lie_down()
                self.close("yawn")
            else:
                game.emit("deny")

    def close(self, sound: str) -> None:
        self.game.emit(sound)
        self.game.switch("")
        self.game.act = self.game.play

    def snapshot(self) -> object:
        return (self.tab, self.bench.menu.index, self.bed.hours, self.run.bag.cursor)

"""The act of the open backpack, in which time stands still. Each tab is loaded when shown."""

from __future__ import annotations

from lantern.core.pad import LEFT, RIGHT, B, Pad

from .rules import Game, forget, module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .goods import Goods


class Act:
    VIEW = "backpack_view"

    def __init__(self, game: Game) -> None:
        self.game = game
        self.goods: Goods = game.play.goods
        self.run = self.goods.run
        self.presses = 0  # tells the view when to look again
        self._turn(game.play.tab)

    def _turn(self, tab: int) -> None:
        self.tab = tab
        self.ready = False
        self.page: Any = None
        self.browsing = False  # whether the tab has all the buttons to itself
        self.refusal = 0  # a number of hud.HINTS: why A does nothing, or did nothing
        forget("pockets workbench bed")

    def step(self, pad: Pad) -> None:
        if not self.ready:  # a tick after the turn, when the view has let go of the last tab
            self.ready = True
            name = ("pockets", "workbench", "", "bed")[self.tab]  # the map has no buttons
            self.page = name and module(name).Page(self)
        if not pad.repeated:
            return
        self.presses += 1
        if pad.pressed & B and not self.browsing:
            self.close("back")
        elif pad.pressed & (LEFT | RIGHT) and not self.browsing:
            self._turn((self.tab + (-1 if pad.pressed & LEFT else 1)) % 4)
            self.game.emit("move")
        elif self.page:
            self.page.step(pad)

    def close(self, sound: str) -> None:
        self.game.emit(sound)
        self.game.switch("")

    def snapshot(self) -> object:
        return (self.tab, self.presses, self.refusal, self.run.bag.cursor)

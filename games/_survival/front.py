"""The act before and after a run: the title, the choices, the best runs and the result."""

from __future__ import annotations

from micropython import const

from lantern.core.menu import BACK, WAITING, Dialogue, Menu
from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B
from lantern.core.rules import LOST, PLAYING, WON

from .newrun import new_run
from .state import DAY, HOUR, Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.core.pad import Pad

    from .rules import Game

TITLE = const(0)
SETUP = const(1)
RECORDS = const(2)
HELP = const(3)
RESULT = const(4)

_PLACES = (10000, 1000, 100, 10, 1)
_ROT = (b"\1Off\2", b"\1On\2", b"\1Spreads\2")


class Act:
    VIEW = "front_view"

    def __init__(self, game: Game, ending: int = -1) -> None:
        self._game = game
        self.result = _finish(game, game.run, ending) if game.run and ending >= 0 else []
        self.seed: int = self.result[3] if self.result else game.rng.below(100000)
        self.digit = -1  # the one of the seed's that is being changed
        self.screen = TITLE
        self.menu = Menu(())
        self.talk = Dialogue(())
        self._names = [b"\1" + name + b"\2" for name in game.kinds.name]
        self._show(RESULT if self.result else TITLE)

    def _show(self, screen: int) -> None:
        game = self._game
        self.screen = screen
        game.outcome = PLAYING
        if screen == RESULT:
            game.outcome = WON if self.result[2] == 3 else LOST
            self.talk = Dialogue(game.words("end%d" % self.result[2]))
            self.menu = Menu(())
            return
        game.tune = "title"
        if screen == TITLE:
            entries = ("Continue", "New run", "Best runs", "How to play")
            self.menu = Menu(entries[0 if game.run else 1 :])
        elif screen == SETUP:
            self.menu = Menu(("Start", "Contestant", "Island", "Spoilage"))
            self._note()
        elif screen == RECORDS:
            self.menu = Menu([record[4] for record in game.records])
        else:
            self.talk = Dialogue(game.words("help"), 30, 4)

    def step(self, pad: Pad) -> None:
        game = self._game
        if self.digit >= 0:
            self._edit_seed(pad)
        elif self.screen == HELP:
            if self.talk.step(pad, game) != WAITING:
                self._show(TITLE)
        elif self.screen == RESULT:
            if pad.pressed & (A | B):
                game.emit("select")
                self.seed = game.rng.below(100000)
                self._show(RECORDS if pad.pressed & A else TITLE)
        else:
            choice = self.menu.step(pad, game)
            if choice == BACK and self.screen != TITLE:
                self._show(TITLE)
            elif self.screen == SETUP:
                self._set_up(pad, choice)
            elif choice >= 0:
                game.emit("select")
                if self.screen == RECORDS:
                    self.seed = game.records[choice][3]
                    self._show(SETUP)
                elif game.run and choice == 0:
                    game.switch("interval")
                else:
                    self._show(choice if game.run else choice + 1)

    def _set_up(self, pad: Pad, choice: int) -> None:
        game, row = self._game, self.menu.index
        turn = -1 if pad.repeated & LEFT else 1 if pad.repeated & RIGHT or choice > 0 else 0
        if choice == 0:
            game.emit("select")
            game.run = new_run(game, self.seed)
            game.switch("interval")
        elif choice == 2:
            game.emit("select")
            self.digit = 0
        elif turn and row:
            game.emit("move")
            if row == 1:
                cast = game.kinds.cast
                game.kind = cast[(cast.index(game.kind) + turn) % len(cast)]
            elif row == 2:
                self.seed = game.rng.below(100000)
            else:
                game.rot = (game.rot + turn) % 3
            self._note()

    def _note(self) -> None:
        self.menu.note(1, self._names[self._game.kind])
        self.menu.note(3, _ROT[self._game.rot])

    def _edit_seed(self, pad: Pad) -> None:
        if pad.pressed & (A | B):
            self.digit = -1
        elif pad.repeated & (LEFT | RIGHT):
            self.digit = (self.digit + (-1 if pad.repeated & LEFT else 1)) % 5
        elif pad.repeated & (UP | DOWN):
            place = _PLACES[self.digit]
            figure = self.seed // place % 10
            self.seed += ((figure + (1 if pad.repeated & UP else -1)) % 10 - figure) * place
        else:
            return
        self._game.emit("move" if self.digit >= 0 else "select")

    def snapshot(self) -> object:
        game = self._game
        return (self.screen, self.menu.index, self.seed, self.digit, game.kind, game.rot)


def _finish(game: Game, run: Run, ending: int) -> list[Any]:
    """Enter a run among the records, and return its entry."""
    score = run.clock // HOUR * (4 + run.rot)
    if ending == 3:
        score += 500 + sum([run.hero.share(need) for need in range(3)])
    name = game.kinds.name[run.hero.kind]
    result = [score, run.clock // DAY + 1, ending, run.seed, name]
    game.records = sorted(game.records + [result], reverse=True)[:5]
    game.run = None
    game.wants_save = True
    return result

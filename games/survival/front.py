"""The act before and after a run: the title, the choices, the best runs and the result."""

from __future__ import annotations

from micropython import const

from lantern.core.menu import BACK, WAITING, Dialogue, Menu
from lantern.core.pad import A, B
from lantern.core.rules import LOST, PLAYING, WON

from .rules import Game, module
from .state import DAY, HOUR, Run

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.core.pad import Pad

TITLE = const(0)
SETUP = const(1)
RECORDS = const(2)
HELP = const(3)
RESULT = const(4)


class Act:
    VIEW = "front_view"

    def __init__(self, game: Game, ending: int = -1) -> None:
        self.game = game
        self.result = _finish(game, game.run, ending) if game.run and ending >= 0 else []
        self.seed: int = self.result[3] if self.result else game.rng.below(100000)
        self._unsaved = bool(self.result)
        self.digit = -1  # the one of the seed's that is being changed
        self.screen = TITLE
        self.menu = Menu(())
        self.talk = Dialogue(())
        self.names = [b"\1" + name + b"\2" for name in game.kinds.name]
        self._show(RESULT if self.result else TITLE)

    def _show(self, screen: int) -> None:
        game = self.game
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
            self._choices = module("choices")  # late, so that the title comes sooner
            self._choices.note(self)
        elif screen == RECORDS:
            self.menu = Menu([record[4] for record in game.records])
        else:
            self.talk = Dialogue(game.words("help"), 30, 4)

    def step(self, pad: Pad) -> None:
        game = self.game
        if self._unsaved:  # a tick late: there is no time to load this screen and to save in one
            game.wants_save, self._unsaved = True, False
        if self.digit >= 0:
            self._choices.edit_seed(self, pad)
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
                self._choices.choose(self, pad, choice)
            elif choice >= 0:
                game.emit("select")
                if self.screen == RECORDS:
                    self.seed = game.records[choice][3]
                    self._show(SETUP)
                elif game.run and choice == 0:
                    game.switch("interval")
                else:
                    self._show(choice if game.run else choice + 1)

    def snapshot(self) -> object:
        game = self.game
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
    return result

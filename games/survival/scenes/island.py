"""On the island: walking, the passing of time, and all that interrupts it."""

from __future__ import annotations

from micropython import const

from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B, Pad
from lantern.core.scenes import Scene

from ..model.actions import Action
from ..model.clock import tick
from ..model.creatures import AWAKE, NO_NEED
from ..model.land import DX, DY
from ..model.run import OUTLASTED, TO_SLEEP, Run
from ..rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_ARROWS = (UP, DOWN, LEFT, RIGHT)  # by facing
_SPEED = const(2)
_ASLEEP = const(10)  # ticks that pass in each one, asleep
_CURTAIN = const(75)  # ticks from the end of a run to its last screen
_TABS = ("Backpack", "Craft", "Map", "Sleep")


class Island(Scene):
    game: Game

    def __init__(self, game: Game, run: Run) -> None:
        super().__init__(game)
        self.run, self.action = run, Action(run)
        self.curtain = 0  # the ticks since the run ended

    def prepare(self) -> Iterator[tuple[int, str]]:
        from lantern.core.story import Passage

        run, cards = self.run, Passage(self.game, "cards").pages()
        yield 0, cards[0]
        from ..model.generate import grow

        for percent in grow(run):
            yield percent, cards[percent * len(cards) // 101]
        run.land.explore(run.hero.x, run.hero.y)
        run.ending = run.hero.live(0, 0) if run.rivals else OUTLASTED  # it may be saved as it ended
        self.game.tune = "night" if run.is_night() else "day"

    def step(self, pad: Pad) -> None:
        game, run = self.game, self.run
        if run.remark and not run.hero.rest:
            game.push("host", run)
        elif run.ending != NO_NEED:
            self.curtain += 1
            if self.curtain == _CURTAIN:
                game.go("result", run)
        elif run.hero.rest:
            self._sleep(pad)
        elif run.bag.step(pad, game):
            self.pause_choice("Backpack")
        else:
            self._walk(0 if pad.held & B else pad.held, pad.pressed)
            if pad.pressed & A:
                self.action.plan()
                if self.action.verb == "sleep":
                    self.pause_choice("Sleep")
                    return
                self.action.perform()
            tick(run)

    def _walk(self, held: int, pressed: int) -> None:
        run, hero = self.run, self.run.hero
        hero.moving = 0
        if not held & (UP | DOWN | LEFT | RIGHT):
            return
        # A new press turns the contestant. Otherwise the arrow that was being followed counts.
        way = pressed & (UP | DOWN | LEFT | RIGHT) or held & _ARROWS[hero.facing] or held
        hero.facing = _ARROWS.index(way & -way)  # which is the lowest bit
        run.cast = 0
        if run.land.move(hero, DX[hero.facing] * _SPEED, DY[hero.facing] * _SPEED):
            hero.moving = 1
            run.land.explore(hero.x, hero.y)

    def _sleep(self, pad: Pad) -> None:
        run = self.run
        for _ in range(_ASLEEP):
            if run.clock >= run.wake_at or pad.pressed & B:
                run.hero.rest = AWAKE
            if not run.hero.rest or run.ending != NO_NEED:
                self.game.emit("wake")
                run.learn(TO_SLEEP)
                return
            tick(run)

    def pause_entries(self) -> tuple[str, ...]:
        if self.run.ending != NO_NEED:
            return ()
        return (() if self.is_covered() or self.run.hero.rest else _TABS[:1]) + ("Title screen",)

    def pause_choice(self, entry: str) -> None:
        game = self.game
        game.emit("select")
        if entry in _TABS:
            game.push("backpack", self.run, _TABS.index(entry))
        else:
            game.wants_save = True
            game.go("title")

    def snapshot(self) -> object:
        return self.curtain

"""On the island: walking, the passing of time, and all that interrupts it."""

from __future__ import annotations

from micropython import const

from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B, Pad
from lantern.core.scenes import Scene

from ..model.actions import perform
from ..model.clock import exposure, tick, tune
from ..model.land import DX, DY
from ..model.plan import Plan
from ..model.run import AWAKE, DAY, NO_NEED, Run
from ..rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_ARROWS = (UP, DOWN, LEFT, RIGHT)  # by facing
_SPEED = const(2)
_REACH = const(5)
_ASLEEP = const(10)  # ticks that pass in each one, asleep
_CURTAIN = const(75)  # ticks from the end of a run to its last screen


class Island(Scene):
    game: Game

    def __init__(self, game: Game, run: Run) -> None:
        super().__init__(game)
        self.run, self.plan = run, Plan(run)
        self.curtain = 0  # the ticks since the run ended

    def prepare(self) -> Iterator[tuple[int, str]]:
        """Its view takes long enough to build to need a progress bar."""
        run = self.run
        yield 50, "Cue the contestants..."
        run.exposed, self.game.tune = exposure(run), tune(run)

    def step(self, pad: Pad) -> None:
        game, run = self.game, self.run
        if run.ending != NO_NEED:
            self.curtain += 1
            if self.curtain == _CURTAIN:
                game.go("result", run)
        elif run.is_dawn():
            game.wants_save = True
            game.go("dawn", run)
        elif run.remark and (not run.hero.rest or run.clock >= run.day * DAY):
            game.push("host", run)
        elif run.hero.rest:
            self._sleep(pad)
        elif run.bag.step(pad, game):
            game.push("backpack", run)
        else:
            self._walk(0 if pad.held & B else pad.held, pad.pressed)
            if pad.pressed & A:
                self.plan.update()
                perform(run, self.plan)
            tick(run)

    def resume(self) -> None:
        self.game.tune = tune(self.run)

    def _walk(self, held: int, pressed: int) -> None:
        run, hero = self.run, self.run.hero
        hero.moving = 0
        if not held & (UP | DOWN | LEFT | RIGHT):
            return
        # A new press turns the contestant. Otherwise the arrow that was being followed counts.
        way = pressed & (UP | DOWN | LEFT | RIGHT) or held & _ARROWS[hero.facing] or held
        hero.facing = _ARROWS.index(way & -way)  # which is the lowest bit
        run.bite = 0
        across, down = DX[hero.facing], DY[hero.facing]
        # Each shoulder feels the way ahead. If only one is blocked, slide round the corner.
        x, y = hero.x + across * _REACH, hero.y + down * _REACH
        left = run.land.blocks(x - down * 3, y - across * 3)
        right = run.land.blocks(x + down * 3, y + across * 3)
        if left and right:
            return
        if left or right:
            across, down = down * (left - right), across * (left - right)
        hero.x += across * _SPEED
        hero.y += down * _SPEED
        hero.moving = 1
        run.land.explore(hero.x, hero.y)

    def _sleep(self, pad: Pad) -> None:
        run = self.run
        if pad.pressed & B or run.unrest():
            run.hero.rest = AWAKE
        for _ in range(_ASLEEP):
            if not run.hero.rest:
                self.game.emit("wake")
                return
            tick(run)
            if run.clock % DAY == 0:
                return

    def pause_entries(self) -> tuple[str, ...]:
        if self.run.ending != NO_NEED:
            return ()
        return ("Title screen",) if self.run.hero.rest else ("Backpack", "Title screen")

    def pause_choice(self, entry: str) -> None:
        game = self.game
        game.emit("select")
        if entry == "Backpack":
            game.push("backpack", self.run)
        else:
            game.wants_save = True
            game.go("title")

    def snapshot(self) -> object:
        return self.curtain

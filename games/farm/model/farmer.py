"""The farmer: how he walks, and how he works."""

from __future__ import annotations

from lantern.core.pad import DOWN, LEFT, RIGHT, UP, A, B, Pad

from .farm import (
    BURIED,
    PICKED,
    PLANT,
    PLANTED,
    SHALLOWS,
    SHORE,
    SOIL,
    TENDED,
    TILL,
    WATER,
    WELL,
    WET,
    crop_of,
    fruit_of,
)
from .gaze import Gaze
from .hotbar import Hotbar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules import Game

_ARROWS = UP | DOWN | LEFT | RIGHT
_PACE = b"\2\3\3\2\3\3"  # the pixels of each tick of a step from one cell to the next, last first


class Farmer:
    def __init__(self, game: Game) -> None:
        self._game, self._farm = game, game.farm
        self.hotbar = Hotbar(game.farm)
        self.gaze = Gaze(game.farm, self.hotbar)
        self.cell = 0  # where he stands, or is stepping to
        self.pace = self.ticks = 0  # the ticks left of this step, and the ticks in all
        self.walking = False
        self._way = 0  # an arrow that was tapped during this step
        self._chore = ""  # what A did when it went down
        # For the view: how many jobs are done, and the last one's name, cell and item.
        self.jobs = self.job_cell = self.job_item = 0
        self.job = ""

    def arrive(self) -> None:
        """Take up the farm's place and stock, which a scene may have changed."""
        farm = self._farm
        if not self.pace:  # he may have left in the middle of a step, as for bed
            farm.x, farm.y = farm.x & ~15 | 8, farm.y & ~15 | 8
            self.cell = (farm.y >> 4) * farm.land.columns + (farm.x >> 4)
        self._chore = ""
        self._look()

    def step(self, pad: Pad) -> str:
        """Walk and work. Return any action that is for a scene to do."""
        farm, was = self._farm, self.cell
        self.ticks += 1
        if self._walk(pad) | self.hotbar.step(pad, self._game):
            self._look()
        action = self.gaze.action
        if pad.held & B:
            if pad.pressed & DOWN and farm.land.cells[self.cell] > PLANTED:
                return self._work("uproot")
            return "book" if pad.pressed & UP else ""
        if pad.pressed & A:
            self._chore = action
            return self._work(action or "deny")
        # Held, A goes on with the chore that it began, and waters and reaps whatever that was.
        if pad.held & A and self.cell != was and self._chore:
            same = action == self._chore and action in ("till", "plant")
            if same or action in ("water", "harvest"):
                return self._work(action)
        return ""

    def _walk(self, pad: Pad) -> bool:
        """Go from the middle of one cell to that of the next. Return whether a step began."""
        farm, way = self._farm, 0
        if not pad.held & B:
            self._way = pad.pressed & _ARROWS or self._way
            if not self.pace:
                # Of two directions the newer one counts. `n & -n` is the lowest bit of n.
                way = self._way or pad.held & farm.facing or pad.held & _ARROWS
        if way:
            farm.facing, self._way = way & -way, 0
            ahead = farm.land.beside(self.cell, farm.facing)
            if ahead != self.cell and not farm.land.blocks(ahead):
                self.cell, self.pace = ahead, 6
        self.walking = self.pace > 0
        if self.walking:
            self.pace -= 1
            pixels = -_PACE[self.pace] if farm.facing & (UP | LEFT) else _PACE[self.pace]
            if farm.facing > DOWN:
                farm.x += pixels
            else:
                farm.y += pixels
        return way > 0

    def _look(self) -> None:
        """Fill the can if there is water at hand, and see what there is to do."""
        farm, hotbar = self._farm, self.hotbar
        cells, full = farm.land.cells, farm.items.holds[farm.can]
        ahead = cells[farm.land.beside(self.cell, farm.facing)]
        if (cells[self.cell] == SHALLOWS or ahead == WELL) and farm.water < full:
            farm.water = full
            self._game.emit("fill")
        if not farm.stock[hotbar.seed]:
            hotbar.seed = hotbar.after(hotbar.seed, 1)
        self.gaze.look(self.cell)

    def _work(self, action: str) -> str:
        """Do a chore. Return "treasure" if it dug that up, or the action if it is no chore."""
        farm, cell = self._farm, self.cell
        rng = self._game.rng
        land, target = farm.land, self.gaze.target
        buried = land.cells[land.chest] == BURIED
        gained = 0  # of the item, which is otherwise the one that he uses
        if action in ("till", "water"):
            item = farm.hoe if action == "till" else farm.can
            self._swing(item)
            farm.learn(TILL if action == "till" else WATER)
        elif action == "plant":
            item = target
            land.cells[cell] = PLANTED + crop_of(item)
            farm.stock[item] -= 1
            farm.learn(PLANT)
        elif action == "harvest":
            item, gained = fruit_of(land.cells[cell] - PLANTED), farm.reap(cell, rng)
            self._game.award(action)
        elif action == "uproot":
            item = farm.hoe
            land.cells[cell], land.looks[cell] = SOIL, land.looks[cell] & 3 == WET
        elif action == "gather":
            land.cells[cell] = SHORE
            item, gained = farm.draw_from("far shore" if farm.away else "shore", rng), 1
        elif action == "tree":
            farm.today[PICKED] = 1
            item, gained = farm.draw_from(action, rng), 2
        elif action in ("hens", "cow"):
            farm.today[TENDED + target] = 1
            love = farm.love[target] = min(farm.love[target] + 1, 5)
            item, gained = farm.draw_from(action, rng), 1 + love // (2 + target)
        else:
            return action
        self._game.emit(action)
        self.jobs += 1
        self.job = action
        self.job_item, self.job_cell = item, cell
        self._look()
        if item and gained:
            farm.give(item, gained)
            gaze = self.gaze  # only its words change: A may still sow where he has just reaped
            gaze.hint, gaze.subject = farm.items.name[item], b" +"
            gaze.figure = gained
        return "treasure" if buried and land.cells[land.chest] != BURIED else ""

    def _swing(self, tool: int) -> None:
        """Use the hoe or the can on every cell within its reach."""
        farm, land = self._farm, self._farm.land
        x, y = self.cell % land.columns, self.cell // land.columns
        farm.use(tool, self.cell)  # first, in case the water runs out
        reach = farm.items.reach[tool]
        for row in range(max(y - reach, 0), min(y + reach + 1, land.rows)):
            for column in range(max(x - reach, 0), min(x + reach + 1, land.columns)):
                farm.use(tool, row * land.columns + column)

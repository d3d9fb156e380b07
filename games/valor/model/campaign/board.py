"""A battle of the campaign: the ground, who stands on it, and what a blow or a push does.

Nothing here is left to chance, so a copy of the board foretells any action exactly.
"""

from __future__ import annotations

from micropython import const

from lantern.core.rng import Random

from .pieces import Setting, Unit
from .terms import (
    BODY,
    BUSH,
    CONCEDED,
    EDGE,
    EMBERS,
    END,
    FIRST,
    FLAMES,
    GATE,
    HEROES,
    LAMP,
    READY,
    STEPS,
    UNITS,
    WARDED,
    WATER,
)

_FLASHES = const(8)


class Board:
    def __init__(self, place: Setting) -> None:
        self.place, self.rng = place, Random(0)
        self.drunk = [0] * (2 * HEROES)  # by hero, whether it has drunk for HP, and for mana
        self.terrain = bytearray([EDGE] * 64)
        self.units = [Unit(slot, place.kinds[0]) for slot in range(UNITS)]
        self.at: list[Unit | None] = [None] * 64
        self.round = self.phase = self.turn = self.result = 0
        self.active = self.home = 0  # the hero who has yet to settle on a cell, and whence it came
        self.light = self.returns = 0  # the blows that the lamps can take, and the returns left
        self.slain = self.fallen = self.harm = 0  # for the grade
        self.cells = bytearray(48)  # the answer of the latest search for cells
        self.reached = bytearray(64)  # the answer of `spread`
        # The latest beat, for the scene: its sound and picture, its cells, who did it, any medal.
        self.effect = self.medal = ""
        self.flashes = bytearray(_FLASHES)
        self.count = 0
        self.striker: Unit | None = None

    def twin(self) -> Board:
        """Return a board to `copy` this one onto."""
        return Board(self.place)

    def copy(self, other: Board) -> None:
        terrain, source = self.terrain, other.terrain
        at = self.at
        for cell in range(FIRST, END):
            terrain[cell] = source[cell]
            at[cell] = None
        for unit in self.units:
            twin = other.units[unit.slot]
            if unit.state or twin.state:
                unit.copy(twin)
                if unit.state >= READY:
                    self.fill(unit, unit)
        self.round, self.phase = other.round, other.phase
        self.turn, self.result = other.turn, other.result
        self.light, self.returns = other.light, other.returns
        self.slain, self.harm = other.slain, other.harm

    def fill(self, unit: Unit, content: Unit | None) -> None:
        """Put `content` in each cell of a `unit`."""
        at, cell = self.at, unit.cell
        at[cell] = content
        if unit.kind.large:
            at[cell + 1] = at[cell + 8] = at[cell + 9] = content

    def move(self, unit: Unit, cell: int) -> None:
        self.fill(unit, None)
        unit.cell = cell
        self.fill(unit, unit)

    def is_open(self, unit: Unit, cell: int) -> bool:
        """Return whether a `unit` could stand in a `cell`. Only a spirit can over water."""
        deepest = WATER if unit.kind.family == "spirit" or unit.kind.large else GATE
        for part in BODY:
            other = self.at[cell + part]
            if self.terrain[cell + part] > deepest or (other and other is not unit):
                return False
            if not unit.kind.large:
                break
        return True

    def spread(self, unit: Unit, pace: int) -> int:
        """List in `cells` where a `unit` gets in `pace` steps, and return how many those are.

        It passes its own side, and a spirit passes anything: see `is_open` for where it can stop.
        """
        reached, cells = self.reached, self.cells
        terrain, at = self.terrain, self.at
        for cell in range(FIRST, END):
            reached[cell] = 0
        floats, is_monster = unit.kind.family == "spirit" or unit.kind.large, unit.kind.is_monster
        cells[0] = unit.cell
        reached[unit.cell] = 1
        done, count = 0, 1
        while done < count and reached[cells[done]] <= pace:
            here = cells[done]
            done += 1
            for way in range(4):
                cell = here + STEPS[way]
                if reached[cell] or terrain[cell] > (WARDED if floats else GATE):
                    continue
                other = at[cell]
                if floats or not other or other.kind.is_monster == is_monster:
                    reached[cell] = reached[here] + 1
                    cells[count] = cell
                    count += 1
        return count

    def beat(self, effect: str, striker: Unit | None = None) -> None:
        self.effect, self.striker = effect, striker
        self.count = 0

    def flash(self, cell: int) -> None:
        if self.count < _FLASHES and self.terrain[cell] != EDGE:
            self.flashes[self.count] = cell
            self.count += 1

    def hurt(self, cell: int, damage: int) -> None:
        """Strike whatever is in a `cell`: a unit, or a lamp."""
        self.flash(cell)
        unit, ground = self.at[cell], self.terrain[cell]
        if not damage:
            return
        if ground == WARDED:
            self.terrain[cell] = LAMP
        elif ground == LAMP:
            self.light = max(0, self.light - 1)
            self.harm += 1
        elif unit and unit.shield:
            unit.shield = 0
        elif unit:
            unit.hp = max(0, unit.hp - damage + (ground == BUSH))
            self.harm += unit.kind.family == "cart"

    def push(self, cell: int, step: int) -> bool:
        """Push whoever is in a `cell` by a `step`, and return whether it went.

        A monster that walks drowns in water. Running into anything hurts both.
        """
        unit, ahead = self.at[cell], cell + step
        if not unit or unit.is_heavy() or self.terrain[ahead] == EDGE:
            return False
        if self.is_open(unit, ahead):
            self.move(unit, ahead)
            return True
        if self.terrain[ahead] == WATER and not self.at[ahead] and unit.kind.is_monster:
            self.move(unit, ahead)
            unit.hp = 0
            self.medal = "splash"
            return False
        damage = 1 + self.place.stage // 3 + self.place.boons["shove"]
        self.hurt(cell, damage)
        self.hurt(ahead, damage)
        return False

    def ignite(self, cell: int) -> None:
        if self.terrain[cell] <= EMBERS:
            self.terrain[cell] = FLAMES

    def concede(self) -> None:
        self.result = CONCEDED

    def snapshot(self) -> object:
        units = [
            (u.state, u.kind.name, u.cell, u.hp, u.mana, u.facing, u.shield)
            for u in self.units
            if u.state
        ]
        return self.round, self.phase, self.turn, self.result, self.light, self.terrain, units

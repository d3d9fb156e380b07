"""How a monster picks its place and its aim, which cells that marks, and its blow.

An aim is a direction and not a cell, so whatever moves a monster moves its marks too.
"""

from __future__ import annotations

from .terms import (
    BODY,
    COMING,
    DONE,
    DOWNWARDS,
    END,
    FIRST,
    FLAMES,
    HEROES,
    LAMP,
    READY,
    STEPS,
    WARDED,
    WATER,
    distance,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board
    from .pieces import Unit

# By shape: its rays, as turns from where the monster faces. 4 to 7 are the diagonals.
_RAYS = {"line": (0,), "row": (1, 3), "cross": (0, 1, 2, 3), "star": (4, 5, 6, 7)}
BURST, CRACK = 5, 6  # marks. Those from 1 to 4 are a blow from one direction


def trace(board: Board, unit: Unit, marks: bytearray | None = None) -> int:
    """List in `board.cells` what a monster will strike, and return how many cells those are.

    It sets those cells of any `marks`. Only a dragon's breath goes on past the first unit.
    """
    terrain = board.terrain
    at, cells = board.at, board.cells
    reach, count = unit.kind.reach, 0
    for turn in _RAYS[unit.kind.shape]:
        way = turn if turn > 3 else unit.facing + turn & 3
        step = STEPS[way]
        for part in BODY:
            cell = unit.cell + part
            for _ in range(0 if unit.kind.large and part + step in BODY else reach):
                cell += step
                ground = terrain[cell]
                if ground > WATER and not LAMP <= ground <= WARDED:
                    break
                cells[count] = cell
                count += 1
                if marks:
                    marks[cell] = BURST if way > 3 or marks[cell] else way + 1
                if ground > WATER or (at[cell] and unit.kind.family != "dragon"):
                    break
            if not unit.kind.large:
                break
    return count


def mark(board: Board, marks: bytearray) -> None:
    """Fill `marks` with all that the monsters are about to do."""
    for cell in range(FIRST, END):
        marks[cell] = 0
    for unit in board.units:
        if unit.state == READY and unit.slot >= HEROES and unit.hp:
            trace(board, unit, marks)
    for unit in board.units:
        if unit.state == COMING and not marks[unit.cell]:
            marks[unit.cell] = CRACK


def attack(board: Board, unit: Unit) -> None:
    board.beat("fire" if unit.kind.family == "dragon" else "hurt", unit)
    unit.state = DONE
    for index in range(trace(board, unit)):
        cell = board.cells[index]
        prey = board.at[cell]
        board.hurt(cell, unit.kind.damage)
        if unit.kind.large and unit.kind.family == "dragon" and cell + board.round & 1:
            board.ignite(cell)
        if prey and prey.slot < HEROES:
            unit.hp = max(0, unit.hp - board.place.boons["hurt"])
        elif prey and not prey.hp and prey.kind.is_monster:
            board.medal = "crossfire"


def plan(board: Board, unit: Unit) -> None:
    """Move a monster to where it would do most harm, and aim it."""
    salt, lure = board.rng.bits(), _lure(board, unit)
    start = unit.cell
    best, best_cell = -9999, start
    best_facing = DOWNWARDS
    board.spread(unit, unit.kind.pace)
    board.fill(unit, None)
    turns = unit.kind.family == "exoskeleton" and unit.kind.shape == "line"
    for cell in range(FIRST, END):
        if not (board.reached[cell] and board.is_open(unit, cell)):
            continue
        liking = (salt >> cell % 13 & 3) - 2 * distance(cell, lure)
        if board.terrain[cell] == FLAMES and unit.kind.family != "dragon":
            liking -= 12
        if unit.kind.family == "spirit" and cell & 7 == start & 7:
            liking -= 200  # it always changes lane
        unit.cell = cell
        for facing in range(DOWNWARDS, DOWNWARDS + (4 if turns else 1)):
            unit.facing = facing & 3
            worth = liking + _harm(board, unit)
            if worth > best:
                best, best_cell = worth, cell
                best_facing = unit.facing
    unit.cell, unit.facing = best_cell, best_facing
    unit.state = READY
    board.fill(unit, unit)


def _harm(board: Board, unit: Unit) -> int:
    total = 0
    for index in range(trace(board, unit)):
        cell = board.cells[index]
        prey = board.at[cell]
        if prey:
            total += 20 if prey.slot < HEROES else 28 if prey.kind.family == "cart" else -30
        elif board.terrain[cell] >= LAMP and not unit.kind.large:
            total += 26
    return total


def _lure(board: Board, unit: Unit) -> int:
    """Return the cell that a monster heads for: the nearest lamp or cart, or else a hero."""
    lure, least = unit.cell, 99
    for cell in range(FIRST, END):
        prey = board.at[cell]
        if LAMP <= board.terrain[cell] <= WARDED or (prey and not prey.kind.is_monster):
            far = distance(unit.cell, cell) + (9 if prey and prey.slot < HEROES else 0)
            if far < least:
                lure, least = cell, far
    return lure - 24 if unit.kind.family == "dragon" else lure  # a dragon wants room to breathe

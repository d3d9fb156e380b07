"""What comes of each skill."""

from __future__ import annotations

from .terms import DONE, FLAMES, FLOOR, FROZEN, HEROES, ICE, READY, STEPS, WARDED, WATER, distance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board
    from .pieces import Skill, Unit


def perform(board: Board, unit: Unit, skill: Skill, cell: int) -> None:
    """Carry out a `skill` at one of its `targets`, which ends the hero's turn."""
    board.beat(skill.looks, unit)
    unit.mana -= skill.mana
    unit.state = DONE
    if skill.potion >= 0:
        board.drunk[skill.potion] = 1
    _EFFECTS[skill.effect](board, unit, cell, skill.power)
    slain = 0
    for other in board.units:
        slain += other.state >= READY and not other.hp and other.kind.is_monster
    if slain and unit.hp:
        unit.hp = min(unit.kind.hp, unit.hp + slain * board.place.boons["healing"])
    if slain >= 3:
        board.medal = "sweep"


def _step(unit: Unit, cell: int) -> int:
    return (cell - unit.cell) // distance(cell, unit.cell)


def _blow(board: Board, cell: int, step: int, power: int) -> None:
    """A shell turns a blow that comes from the front."""
    other = board.at[cell]
    if other and other.kind.family == "exoskeleton" and other.state == READY:
        if STEPS[other.facing] == -step:
            power, board.effect = 0, "clang"
    board.hurt(cell, power)


def hit(board: Board, unit: Unit, cell: int, power: int) -> None:
    """A spirit that lives through it slips into the next lane, and towards the middle if it can."""
    _blow(board, cell, _step(unit, cell), power)
    other = board.at[cell]
    if (
        other
        and other.kind.family == "spirit"
        and other.hp
        and other.state == READY
        and not other.kind.large
    ):
        side = 1 if cell & 7 < 3 else -1
        if board.is_open(other, cell + side):
            board.move(other, cell + side)
        elif board.is_open(other, cell - side):
            board.move(other, cell - side)


def shove(board: Board, unit: Unit, cell: int, power: int) -> None:
    other, step = board.at[cell], _step(unit, cell)
    _blow(board, cell, step, power if other and other.kind.is_monster else 0)
    if board.push(cell, step):
        board.push(cell + step, step)


def warp(board: Board, unit: Unit, cell: int, power: int) -> None:
    other, here = board.at[cell], unit.cell
    assert other
    unit.cell, other.cell = cell, here
    board.at[cell], board.at[here] = unit, other
    board.flash(cell)
    board.flash(here)


def guard(board: Board, unit: Unit, cell: int, power: int) -> None:
    other = board.at[cell]
    unit.shield = 1
    if other:
        other.shield = 1
    else:
        board.terrain[cell] = WARDED
    board.flash(cell)
    board.flash(unit.cell)


def whirl(board: Board, unit: Unit, cell: int, power: int) -> None:
    for way in range(4):
        step = STEPS[way]
        other = board.at[cell + step]
        if other and other.kind.is_monster:
            _blow(board, cell + step, step, power)
            board.push(cell + step, step)
        else:
            board.flash(cell + step)


def pierce(board: Board, unit: Unit, cell: int, power: int) -> None:
    step = _step(unit, cell)
    cell, last = unit.cell, unit
    while distance(cell, unit.cell) < 3 and board.terrain[cell + step] <= WATER:
        cell += step
        other = board.at[cell]
        board.hurt(cell, power if other and other is not last and other.kind.is_monster else 0)
        last = other or last


def hurl(board: Board, unit: Unit, cell: int, power: int) -> None:
    """Over the hero's head: it is pushed on from the hero's own cell, or else falls back."""
    other, step = board.at[cell], _step(unit, cell)
    assert other
    board.hurt(cell, power)
    if not other.is_heavy():
        board.move(other, unit.cell)
        board.push(unit.cell, -step)
        if other.cell == unit.cell:
            board.move(other, cell)
        board.fill(unit, unit)


def gust(board: Board, unit: Unit, cell: int, power: int) -> None:
    """The furthest goes first, which makes room for the next."""
    step, last = _step(unit, cell), unit
    while board.terrain[cell + step] <= WATER:
        cell += step
    while cell != unit.cell:
        other = board.at[cell]
        board.hurt(cell, power if other and other is not last and other.kind.is_monster else 0)
        board.push(cell, step)
        last = other or last
        cell -= step


def meteor(board: Board, unit: Unit, cell: int, power: int) -> None:
    board.hurt(cell, power)
    for way in range(4):
        board.flash(cell + STEPS[way])
        board.push(cell + STEPS[way], STEPS[way])


def curse(board: Board, unit: Unit, cell: int, power: int) -> None:
    other = board.at[cell]
    assert other
    other.facing = other.facing + 1 & 3
    board.hurt(cell, power)


def charge(board: Board, unit: Unit, cell: int, power: int) -> None:
    step = _step(unit, cell)
    if board.is_open(unit, cell - step):
        board.move(unit, cell - step)
    _blow(board, cell, step, power)
    board.push(cell, step)


def hook(board: Board, unit: Unit, cell: int, power: int) -> None:
    step = _step(unit, cell)
    board.hurt(cell, power)
    while cell - step != unit.cell and board.push(cell, -step):
        cell -= step


def dawn(board: Board, unit: Unit, cell: int, power: int) -> None:
    for other in board.units:
        if other.state >= READY and distance(cell, other.cell) <= 2 + other.kind.large:
            if other.kind.is_monster:
                board.hurt(other.cell, power)
            else:
                healing(board, other, other.cell, 2 if other.slot < HEROES else 1)


def ice(board: Board, unit: Unit, cell: int, power: int) -> None:
    other = board.at[cell]
    assert other
    board.hurt(cell, power)
    if not other.kind.large:
        other.state = FROZEN
    for way in range(4):
        near = cell + STEPS[way]
        if board.terrain[near] == WATER or board.terrain[near] == FLAMES:
            board.terrain[near] = ICE if board.terrain[near] == WATER else FLOOR
            board.flash(near)


def fire(board: Board, unit: Unit, cell: int, power: int) -> None:
    board.hurt(cell, power)
    board.ignite(cell)
    for way in range(4):
        board.ignite(cell + STEPS[way])
        board.flash(cell + STEPS[way])


def bolt(board: Board, unit: Unit, cell: int, power: int) -> None:
    """It leaps on to whoever touches one that it has struck, corners too, sparing the caster."""
    first = board.at[cell]
    assert first
    struck, done = board.cells, 0
    count = 1
    struck[0] = first.slot
    while done < count:
        other = board.units[struck[done]]
        board.hurt(other.cell if done else cell, power)
        for step in STEPS:
            near = board.at[(other.cell if done else cell) + step]
            if near and near is not unit:
                struck[count] = near.slot
                known = 0
                while struck[known] != near.slot:
                    known += 1
                count += known == count
        done += 1


def healing(board: Board, unit: Unit, cell: int, power: int) -> None:
    unit.hp = min(unit.kind.hp, unit.hp + power)
    board.flash(cell)


def mana(board: Board, unit: Unit, cell: int, power: int) -> None:
    unit.mana = min(unit.kind.mana, unit.mana + power)
    board.flash(cell)


# By effect: what it does with the board, the hero, the cell and the power.
_EFFECTS = {
    "hit": hit,
    "shove": shove,
    "warp": warp,
    "guard": guard,
    "whirl": whirl,
    "pierce": pierce,
    "hurl": hurl,
    "gust": gust,
    "meteor": meteor,
    "curse": curse,
    "charge": charge,
    "hook": hook,
    "dawn": dawn,
    "ice": ice,
    "fire": fire,
    "bolt": bolt,
    "healing": healing,
    "mana": mana,
    "wait": mana,
}

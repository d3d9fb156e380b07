"""All of a round that the player does not choose, a beat at a time, and how a battle ends."""

from __future__ import annotations

from .foes import attack, plan
from .terms import (
    ALL_DOWN,
    ARRIVE,
    ATTACK,
    BURN,
    COMING,
    DARK,
    DONE,
    EMBERS,
    END,
    FIRST,
    FLAMES,
    FLOOR,
    GATE,
    GONE,
    HEROES,
    LATE,
    ORDERS,
    PLAN,
    RALLY,
    READY,
    VICTORY,
    WRECKED,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board
    from .pieces import Kind, Unit


def awaits(board: Board) -> bool:
    """Return whether a hero has yet to be given an order."""
    units = board.units
    return board.phase == ORDERS and (
        units[0].state == READY or units[1].state == READY or units[2].state == READY
    )


def advance(board: Board, until: int = ORDERS) -> bool:
    """Play the next beat. Return False instead at the end, at an order, or at the phase `until`."""
    if board.result:
        return False
    if settle(board):
        return True
    while not (board.result or awaits(board)):
        if board.phase == ORDERS or board.turn == len(board.units):
            _next_phase(board)
            if board.phase == until != ORDERS:
                break
            continue
        unit = board.units[board.turn]
        board.turn += 1
        if (unit.state or unit.slot < HEROES) and _take_turn(board, unit):
            return True
    return False


def foresee(trial: Board) -> None:
    """Play a `trial` board on through the flames, blows and cracks. It draws no dice."""
    for slot in range(HEROES):
        if trial.units[slot].state == READY:
            trial.units[slot].state = DONE
    while advance(trial, PLAN):
        pass


def settle(board: Board) -> bool:
    """Take away one who is down, and return whether there was one. If not, judge the battle."""
    heroes = monsters = stones = bosses = 0
    goal, through = board.place.goal, False
    for unit in board.units:
        if unit.state >= READY and not unit.hp:
            _fall(board, unit)
            return True
        if not unit.state:
            continue
        if unit.kind.is_monster:
            monsters += 1
            stones += unit.kind.family == "stone"
            bosses += unit.kind.large
            continue
        heroes += unit.slot < HEROES
        if board.terrain[unit.cell] == GATE and unit.state == DONE:
            through = through or goal == ("break" if unit.slot < HEROES else "escort")
    if not board.light or not heroes:
        board.result = ALL_DOWN if board.light else DARK
    elif goal == "rout":
        if not monsters and board.round >= len(board.place.waves):
            board.result = VICTORY
    elif (through and not stones) or (goal == "slay" and not bosses):
        board.result = VICTORY
    return False


def _fall(board: Board, unit: Unit) -> None:
    board.beat("slay" if unit.kind.is_monster else "fall")
    board.flash(unit.cell)
    if unit.kind.large:
        board.flash(unit.cell + 1)
        board.flash(unit.cell + 8)
        board.flash(unit.cell + 9)
    if unit.kind.rises:
        unit.become(unit.kind.rises)  # a boss reels, and loses its blow
        unit.state, board.effect = DONE, "wave"
        return
    board.fill(unit, None)
    unit.state = GONE
    board.slain += unit.kind.is_monster
    board.fallen += unit.slot < HEROES
    if unit.kind.family == "cart":
        board.result = WRECKED


def _next_phase(board: Board) -> None:
    place = board.place
    board.phase, board.turn = (board.phase + 1) % 6, 0
    if board.phase == ATTACK:
        for cell in range(FIRST, END):
            if EMBERS <= board.terrain[cell] <= FLAMES:
                board.terrain[cell] = EMBERS if board.terrain[cell] == FLAMES else FLOOR
    elif board.phase == ARRIVE and board.round >= place.rounds:
        board.result = VICTORY if place.goal == "hold" else LATE
    elif board.phase == RALLY:
        if board.round < len(place.waves):
            for kind in place.waves[board.round]:
                _summon(board, kind)
        board.round += 1


def _take_turn(board: Board, unit: Unit) -> bool:
    """Do what this phase holds for a `unit`, and return whether that made a beat."""
    phase, cell = board.phase, unit.cell
    if phase == BURN and unit.state >= READY and EMBERS <= board.terrain[cell] <= FLAMES:
        more = board.place.boons["fire"]
        if unit.kind.family == "dragon" or (more and not unit.kind.is_monster):
            return False
        board.beat("fire")
        board.hurt(cell, 1 + more)
    elif phase == ATTACK and unit.kind.family == "cart" and board.is_open(unit, cell + 1):
        board.beat("march")
        board.move(unit, cell + 1)
    elif phase == ATTACK and unit.slot >= HEROES and unit.state == READY and unit.kind.damage:
        attack(board, unit)
    elif phase == ARRIVE and unit.state == COMING:
        board.beat("shove" if board.at[cell] else "warp")
        board.hurt(cell, unit.kind.damage)  # whoever stands on a crack takes the blow, and shuts it
        unit.state = GONE
        if not board.at[cell]:
            unit.state = DONE
            board.fill(unit, unit)
    elif phase == PLAN and unit.state >= READY and unit.slot >= HEROES and unit.kind.damage:
        board.beat("march")
        plan(board, unit)
    elif phase == RALLY and unit.slot < HEROES:
        return _rally(board, unit)
    else:
        return False
    return True


def _rally(board: Board, unit: Unit) -> bool:
    """Make a hero ready. One who has fallen comes back, as long as the party has returns."""
    if unit.state:
        unit.state, unit.mana = READY, min(unit.kind.mana, unit.mana + 1)
        return False
    for cell in range(END - 1, FIRST, -1):
        if board.returns and board.is_open(unit, cell):
            board.returns -= 1
            unit.state, unit.cell = READY, cell
            unit.hp = (unit.kind.hp + 1) // 2
            board.fill(unit, unit)
            board.beat("level")
            board.flash(cell)
            return True
    return False


def _summon(board: Board, kind: Kind) -> None:
    """Open a crack in the upper four rows, from which a foe comes after this round."""
    spare, cell = None, FIRST + board.rng.below(32)
    for unit in board.units:
        if unit.slot >= HEROES and not (unit.state or unit.kind.large):
            spare = unit
    for _ in range(32):
        cell = FIRST + (cell + 3) % 32
        taken = board.at[cell] or board.terrain[cell] >= GATE
        for unit in board.units:
            taken = taken or (unit.state == COMING and unit.cell == cell)
        if spare and not taken:
            spare.become(kind)
            spare.state, spare.cell = COMING, cell
            return

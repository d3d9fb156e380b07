"""The part of the save that holds all that can change in a battle of the campaign."""

from __future__ import annotations

from lantern.core.fields import list_of, packed, whole
from lantern.core.record import DICE, Record
from lantern.core.rules import Rules

from ..model.campaign.terms import EDGE, END, FROZEN, HEROES, RALLY, READY, UNITS, WRECKED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..model.campaign.board import Board
    from ..model.campaign.pieces import Kind

_CELL = whole(0, END - 1)
_COUNT = whole(0, 999)

_UNIT = Record(
    ("state", whole(0, FROZEN)),
    ("cell", _CELL),
    ("facing", whole(0, 3)),
    ("shield", whole(0, 1)),
    ("hp", whole(0, 255)),
    ("mana", whole(0, 9)),
)
_BOARD = Record(
    ("rng", DICE),
    ("round", _COUNT),
    ("phase", whole(0, RALLY)),
    ("turn", whole(0, UNITS)),
    ("result", whole(0, WRECKED)),
    ("light", whole(0, 9)),
    ("returns", whole(0, 9)),
    ("slain", _COUNT),
    ("fallen", _COUNT),
    ("harm", _COUNT),
    ("active", whole(0, HEROES - 1)),
    ("home", _CELL),
    ("drunk", list_of(whole(0, 1), 2 * HEROES)),
    ("terrain", packed(64, EDGE)),
)


def write(game: Rules, board: Board) -> list[object]:
    values: list[object] = [_BOARD.write(board, game)]
    for unit in board.units:
        values.append([unit.kind.name] + _UNIT.write(unit, game) if unit.state else [])
    return values


def read(game: Rules, board: Board, values: list[list[object]]) -> None:
    """Lay `values` over a `board` that has just been set out. Refuse any that do not agree."""
    rim = [ground == EDGE for ground in board.terrain]
    _BOARD.read(values[0], game, board)
    if rim != [ground == EDGE for ground in board.terrain]:
        raise ValueError("the board has lost its rim")
    kinds: dict[object, Kind] = {kind.name: kind for kind in board.place.kinds[HEROES:]}
    board.at = [None] * 64
    for unit in board.units:
        unit.state = 0
        if not values[1 + unit.slot]:
            continue
        name, figures = values[1 + unit.slot][0], values[1 + unit.slot][1:]
        if unit.slot >= HEROES:
            unit.kind = kinds[name]
        _UNIT.read(figures, game, unit)
        if rim[unit.cell] or rim[unit.cell + 9 * unit.kind.large]:
            raise ValueError("somebody is off the board")
        if unit.state >= READY:
            if board.at[unit.cell]:
                raise ValueError("two stand in one cell")
            board.fill(unit, unit)
    hero = board.units[board.active]
    if board.home and not (hero.state == READY and board.is_open(hero, board.home)):
        raise ValueError("a hero came from a cell that is taken")

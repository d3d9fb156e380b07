"""How a battle of the campaign went. It is all that goes back to camp."""

from __future__ import annotations

from .terms import HEROES, VICTORY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board


class Report:
    def __init__(self, board: Board) -> None:
        place = board.place
        self.result, self.won, self.round = board.result, board.result == VICTORY, board.round
        self.goal, self.par, self.loot = place.goal, place.par, place.loot
        self.slain, self.returns, self.drunk = board.slain, board.returns, board.drunk
        self.stars = (not board.harm, not board.fallen, board.slain >= self.par)
        self.fallen = [not unit.state for unit in board.units[:HEROES]]

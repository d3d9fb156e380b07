"""Pick three heroes."""

from __future__ import annotations

from lantern.core.menu import Menu

from ..model.units import Hero
from ..rules import Game
from .question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Begin = Callable[[list[Hero]], None]

_MARKS = (b"\1", b"\3", b"\2")  # beside each pick: left, middle, right


class Party(Question):
    heading = b"Pick 3"

    def __init__(self, game: Game, begin: Begin) -> None:
        super().__init__(game)
        self._begin = begin
        self._picked: list[int] = []
        self.heroes = [Hero(game.roster, game.goods, row) for row in range(len(game.roster))]
        self.menu = Menu(game.roster.name)

    def choose(self, index: int) -> None:
        game, picked = self.game, self._picked
        if index in picked:
            game.allows(b"Pick three different heroes")
            return
        game.emit("equip")
        self.menu.note(index, _MARKS[len(picked)])
        picked.append(index)
        if len(picked) == 3:
            self._begin([self.heroes[picked[0]], self.heroes[picked[1]], self.heroes[picked[2]]])
            return
        while self.menu.index in picked:
            self.menu.index = (self.menu.index + 1) % len(self.heroes)

    def back(self) -> None:
        if self._picked:
            self.menu.index = self._picked.pop()
            self.menu.note(self.menu.index, b"")
        else:
            self.game.pop()

"""Pick three heroes, one to a lane."""

from lantern.core.menu import Menu

from ..rules import Game
from .question import Question

_MARKS = (b"\1", b"\3", b"\2")  # beside each pick: left, middle, right


class Party(Question):
    heading = b"Pick 3"

    def __init__(self, game: Game, stage: int, difficulty: int) -> None:
        super().__init__(game)
        self._stage, self._difficulty = stage, difficulty
        self._picked: list[int] = []
        self.heroes = [game.new_hero(row) for row in range(len(game.roster))]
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
            game.begin([self.heroes[row] for row in picked], self._stage, self._difficulty)
            return
        while self.menu.index in picked:
            self.menu.index = (self.menu.index + 1) % len(self.heroes)

    def back(self) -> None:
        if self._picked:
            self.menu.index = self._picked.pop()
            self.menu.note(self.menu.index, b"")
        else:
            self.game.pop()

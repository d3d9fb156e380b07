"""The act between the menus and the island: a card, behind which the next act is made ready."""

from __future__ import annotations

from lantern.core.menu import Dialogue

from .rules import Game, forget, module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from lantern.core.pad import Pad

# What is compiled at each page after the island's; interval_view.py has the view's share. The
# largest files come first, while there is most room.
_AHEAD = ("", "", "goods play", "", "hands")


class Act:
    VIEW = "interval_view"

    def __init__(self, game: Game) -> None:
        self._game = game
        self.inward = not game.play
        self.progress = 0  # out of 100
        self._ending = game.play.ending if game.play else -1
        game.wants_save = not self.inward and self._ending < 0
        game.leave_island()
        self.card = Dialogue(game.words("card-in" if self.inward else "card-out"), 26, 1)
        if len(self.card.pages) != (8 if self.inward else 2):
            raise ValueError(game.folder + "host.txt: card-in has 8 short pages, and card-out 2")
        self._work = self._prepare()

    def step(self, pad: Pad) -> None:
        self.progress = next(self._work)

    def _prepare(self) -> Iterator[int]:
        game = self._game
        # A page lasts more ticks than a slow frame can skip, so the view sees every one.
        for _ in range(4):
            yield 0
        if self.inward:
            self.card.page = 1
            module("settle").settle(game)
            forget("settle")
            for _ in range(4):
                yield 0
            self.card.page = 2
            ponds: list[int] = []
            yield from module("island").grow(game, ponds)
            forget("island")
        for names in _AHEAD if self.inward else ("front",):
            self.card.page += 1
            for name in names.split():
                module(name)
            for _ in range(4):
                yield min(100, self.progress + (2 if self.inward else 25))
        if self.inward:
            game.play = module("arrival").arrive(game, ponds)
            game.switch("")
        else:
            game.act = module("front").Act(game, self._ending)
        forget("interval arrival")
        yield 100

    def snapshot(self) -> object:
        return self.progress

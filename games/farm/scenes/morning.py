"""The day's weather and news. The first leads to the island, and later ones lie over it."""

from ..rules import Game
from .talk import Talk


class Morning(Talk):
    rows = 4

    def __init__(self, game: Game, ripe: int = 0) -> None:
        self.picture = game.tune = game.weather()
        self._ripe = ripe
        super().__init__(game, self.picture, b"Day %d" % game.farm.day)

    def complete(self, pages: list[str]) -> list[str]:
        if self._ripe:
            pages += self.read("ripe", count=self._ripe)
        return ["\n".join(pages + self.order_pages())]

    def close(self, forwards: bool) -> None:
        if len(self.game.scenes) > 1:
            self.game.pop()
        else:
            self.game.go("island")

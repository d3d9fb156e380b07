"""The day's weather and news. The first leads to the island, and later ones lie over it."""

from ..rules import Game
from .talk import Talk


class Morning(Talk):
    rows = 4

    def __init__(self, game: Game, ripe: int = 0) -> None:
        self.picture = game.tune = game.weather()
        lines = game.pages(self.picture)
        if ripe:
            lines.append(game.pages("ripe")[0] % ripe)
        super().__init__(game, ["\n".join(lines + game.order_pages())], b"Day %d" % game.farm.day)

    def close(self, forwards: bool) -> None:
        if len(self.game.scenes) > 1:
            self.game.pop()
        else:
            self.game.go("island")

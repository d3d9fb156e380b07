"""Read the map, on the way from the title to the first morning."""

from __future__ import annotations

from lantern.core.scenes import Scene

from ..model.layout import lay_out
from ..model.map import read_map
from ..rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Arrival(Scene):
    game: Game

    def prepare(self) -> Iterator[tuple[int, str]]:
        yield 0, "Rowing out to the island..."
        game = self.game
        for percent in read_map(game.farm.land, game.folder + "tables/"):
            yield percent, ""
        count, refund = lay_out(game.farm)
        if count:
            game.push("talk", "no room", b"A new map", {"count": count, "gold": refund})
        else:
            self.resume()

    def resume(self) -> None:
        self.game.go("morning")

"""On the way to the island: behind a bar, the tables of the show are read and the land grows."""

from __future__ import annotations

from lantern.core.scenes import Scene

from ..model.run import NO_NEED, RIVALS, Run
from ..rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Arrival(Scene):
    def __init__(self, game: Game, run: Run) -> None:
        super().__init__(game)
        self.run = run

    def prepare(self) -> Iterator[tuple[int, str]]:
        game, run = self.game, self.run
        yield 0, "And now, live..."
        from lantern.core.columns import read_table

        yield 4, ""
        from ..model.show_tables import Cast, Episodes, Recipes, learn

        yield 8, ""
        learn(run.items, read_table(game, "tables/recipes.toml", Recipes))
        yield 12, ""
        run.cast = read_table(game, "tables/rivals.toml", Cast)
        if len(run.cast) != RIVALS:
            raise ValueError("%stables/rivals.toml: it needs %d rows" % (game.folder, RIVALS))
        yield 16, ""
        run.episodes = read_table(game, "tables/episodes.toml", Episodes)
        row = run.episodes.find(run.episode.decode())
        if row < 0:
            run.left = run.crate = 0
        else:
            run.deed = run.episodes.deed[row]
        yield 20, ""
        from lantern.core.story import Passage

        cards = Passage(game, "cards").pages()
        yield 22, ""
        from ..model.landing import grow

        for percent in grow(run):
            yield 24 + percent * 76 // 100, cards[percent * len(cards) // 101]
        game.go("dawn" if run.is_dawn() and run.ending == NO_NEED else "island", run)

"""The day's weather, news and post."""

from __future__ import annotations

from ..model.farm import SEASONS
from ..rules import Game
from .talk import Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_TUNES = ("sunny", "summer", "autumn", "winter")
_WEATHER = (  # by season: a dry day and a wet one
    ("A mild, bright morning.", "`Showers` water every crop."),
    ("Hot already, and cloudless.", "`Thunder`! No watering today."),
    ("Crisp air and golden light.", "A wet `gale`. Comb the shore!"),
    ("Frost on the window.", "Soft `snow` waters every crop."),
)


class Morning(Talk):
    rows = 4
    needed = False  # not every day has a letter

    def __init__(
        self, game: Game, ripe: int = 0, wilting: int = 0, dead: int = 0, seeds: int = 0
    ) -> None:
        farm, season = game.farm, SEASONS[game.farm.season()]
        self.picture = season.lower().decode() + "_wet" * farm.raining
        self._news = [_WEATHER[farm.season()][farm.raining]]
        for count, words in (
            (ripe, "Ripe crops: `%d`"),
            (wilting, "`Wilting`, for want of water: %d"),
            (dead, "Died of thirst: `%d`"),
            (seeds, "Tobin left you `%d` free seeds."),
        ):
            if count:
                self._news.append(words % count)
        wait = game.start.days[0] - farm.date()
        if wait < 3:
            when = ("`today`, at the board", "`tomorrow`", "in `two days`")[wait]
            self._news.append("The fair: %s." % when)
        game.emit("dawn")
        super().__init__(game, "letter on day %d" % farm.day, season + b" %d" % farm.date())

    def prepare(self) -> Iterator[tuple[int, str]]:
        """Find out what the villagers have in mind today."""
        yield 0, "The sun is rising..."
        from lantern.core import toml

        game, tune = self.game, _TUNES[self.game.farm.season()]
        if tune != game.days_tune:
            # Spring's stands in for one that sounds.toml lacks, as an older file does.
            game.days_tune = _TUNES[0]
            for name, _, _ in toml.tables(game.folder + "sounds.toml"):
                game.days_tune = tune if name == tune else game.days_tune
                yield 5, ""
        yield 10, ""
        from lantern.core.columns import read_table

        yield 20, ""
        from ..model import plans

        yield 35, ""
        requests = read_table(game, "tables/requests.toml", plans.Requests)
        yield 75, ""
        buildings = read_table(game, "tables/buildings.toml", plans.Buildings)
        yield 95, ""
        plans.post_wishes(game.farm, requests)
        plans.post_plans(game.farm, buildings)

    def complete(self, pages: list[str]) -> list[str]:
        return ["\n".join(self._news)] + pages

    def close(self, forwards: bool) -> None:
        self.game.go("island")

"""The day's weather, news and post."""

from __future__ import annotations

from lantern.core.menu import Dialogue

from ..model.farm import SEASONS, VILLAGERS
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
    hint = b"\a Next"

    def __init__(
        self, game: Game, ripe: int = 0, wilting: int = 0, dead: int = 0, seeds: int = 0
    ) -> None:
        farm, season = game.farm, SEASONS[game.farm.season()]
        self.picture = season.lower().decode() + ("_wet" if farm.raining else "")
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

    def prepare(self) -> Iterator[tuple[int, str]] | None:
        """Only a new season or a granted request gives anything to read."""
        farm = self.game.farm
        if farm.posted != farm.granted or self.game.days_tune != _TUNES[farm.season()]:
            return self._read_tables()
        self._announce()
        return None

    def _read_tables(self) -> Iterator[tuple[int, str]]:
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
        self._announce()

    def _announce(self) -> None:
        """Put the news, and who has a request to make, before any letter."""
        farm = self.game.farm
        for who, name in enumerate(VILLAGERS):
            if farm.friendship[who] and farm.wants_a_word(who):
                self._news.append("`%s` would like a word." % name.decode())
        self.dialogue.pages[:0] = Dialogue(["\n".join(self._news)], 30, self.rows).pages

    def close(self, forwards: bool) -> None:
        self.game.go("island")

"""A round in play, and the records that it may set."""

from lantern.core.pad import Pad
from lantern.core.rules import LOST, WON
from lantern.core.scenes import Scene

from ..model.sky import Sky
from ..rules import ENDLESS, NIGHTS, Game


class Play(Scene):
    game: Game
    in_round = True

    def __init__(self, game: Game, sky: Sky) -> None:
        super().__init__(game)
        self.sky = sky

    def step(self, pad: Pad) -> None:
        game, sky = self.game, self.sky
        sky.step(pad)
        if game.mode != NIGHTS:
            self._keep_records()
        if sky.frozen:
            return
        if sky.won() and game.mode == NIGHTS:
            game.go("dawn", sky)
        elif sky.won():
            self._keep_time()
            game.outcome = WON
            game.go("result", sky)
        elif sky.lost():
            game.outcome = LOST
            game.go("result", sky)

    def _keep_records(self) -> None:
        """These count at once, so that quitting keeps them."""
        game, sky = self.game, self.sky
        if sky.score > game.scores[game.mode]:
            game.scores[game.mode] = sky.score
        if game.mode == ENDLESS and sky.stars > game.records[ENDLESS]:
            game.records[ENDLESS], game.new_record = sky.stars, True
            game.award_records()

    def _keep_time(self) -> None:
        game = self.game
        best = game.records[game.mode]
        game.new_record = not best or self.sky.ticks < best
        if game.new_record:
            game.records[game.mode] = self.sky.ticks
        game.award_records()

    def pause_entries(self) -> tuple[str, ...]:
        return ("Restart", "Title screen")

    def pause_choice(self, entry: str) -> None:
        self.game.wants_save = self.game.mode != NIGHTS
        self.game.go("dusk" if entry == "Restart" else "title")

    def snapshot(self) -> object:
        return self.sky.snapshot()

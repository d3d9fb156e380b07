"""A round in play, and the records that it may set."""

from lantern.core.pad import Pad
from lantern.core.rules import LOST, PLAYING, WON
from lantern.core.scenes import Scene

from ..model.sky import Sky
from ..rules import CLASSIC, ENDLESS, Game


class Play(Scene):
    game: Game
    tune = "summer_night"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        game.emit("select")
        game.outcome = PLAYING
        game.has_played, game.new_record = True, False
        game.sky = Sky(game, builds_up=game.mode != CLASSIC, endless=game.mode == ENDLESS)

    def step(self, pad: Pad) -> None:
        game, sky = self.game, self.game.sky
        sky.step(pad.dx)
        if game.mode == ENDLESS and sky.stars > game.records[ENDLESS]:
            game.records[ENDLESS] = sky.stars  # at once, so that quitting keeps it
            game.new_record = True
        if sky.won():
            best = game.records[game.mode]
            game.new_record = not best or game.time() < best
            if game.new_record:
                game.records[game.mode] = game.time()
            game.outcome = WON
            game.go("result")
        elif not sky.lives:
            game.outcome = LOST
            game.push("result")  # so that the last hit stays in view

    def pause_entries(self) -> tuple[str, ...]:
        return ("Restart", "Title screen")

    def pause_choice(self, entry: str) -> None:
        self.game.wants_save = self.game.new_record
        self.game.go("play" if entry == "Restart" else "title")

"""The result of a game of either kind, with initials if it is in its mode's top five."""

from lantern.core.pad import A, B, Pad
from lantern.core.result import Result
from lantern.core.rules import LOST, WON
from lantern.core.scenes import Scene
from lantern.core.scores import Entry, HighScores

from ..model.records import PLACES
from ..model.settings import VOYAGE
from ..rules import Game


class GameOver(Scene):
    game: Game

    def __init__(self, game: Game, mode: int, score: int, wave: int = 0, won: bool = False) -> None:
        super().__init__(game)
        self.mode, self.score = mode, score
        self.wave, self.won = wave, won
        records = game.records
        five = [Entry(records.score(mode, at), records.initials(mode, at)) for at in range(PLACES)]
        self.result = Result(HighScores(five, game.initials), score)
        records.add(mode, score, game.initials)
        self.tune = "ranked" if won or self.result.signing else "lost"
        if mode == VOYAGE:
            game.checkpoint.score = 0  # the sector may be tried again, but its points count once
        game.wants_save = True  # which the console does after it has drawn this scene

    def step(self, pad: Pad) -> None:
        game, result = self.game, self.result
        was_signing = result.signing
        pressed = result.step(pad, game)
        game.wants_save = was_signing and not result.signing  # only the initials are new
        if game.wants_save:
            game.records.put(self.mode, result.rank, self.score, game.initials)
        if not result.signing:
            game.outcome = WON if self.won else LOST
        if pressed & A:
            game.go("voyage" if self.mode == VOYAGE else "classic")
        elif pressed & B:
            game.emit("back")
            game.go("title")

    def snapshot(self) -> object:
        return self.result.place

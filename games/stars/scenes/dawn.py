"""A night is won: its constellation and its grade go into the album."""

from __future__ import annotations

from lantern.core.pad import A, B, Pad
from lantern.core.result import Result
from lantern.core.scenes import Scene

from ..rules import GRADES, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..model.night import Night


class Dawn(Scene):
    game: Game
    tune = "won"

    def __init__(self, game: Game, night: Night) -> None:
        super().__init__(game)
        self.night, self.grade = night, night.grade()
        self.result, self.ticks = Result(), 0
        row, score = game.night, night.score
        game.new_record = 0 < game.night_scores[row] < score
        game.night_scores[row] = max(game.night_scores[row], score)
        game.grades[row] = max(game.grades[row], self.grade)
        game.wants_save = True
        self.is_last = row == len(game.nights) - 1
        self._award()

    def _award(self) -> None:
        game = self.game
        game.award("first_light")
        if game.nights_won() >= 5:
            game.award("far_shore")
        if self.is_last:
            game.award("moon_keeper")
        if self.grade == GRADES.find(b"S"):
            game.award("clear_sky")
        if game.grades[game.next_night()] >= GRADES.find(b"A"):
            game.award("star_atlas")

    def step(self, pad: Pad) -> None:
        game = self.game
        self.ticks += 1
        if self.ticks == pad.rate:
            game.emit("stamp")
        button = self.result.step(pad, game)
        if button and self.is_last:
            game.emit("select")
            game.go("story", "ending")
        elif button == A:
            game.night += 1
            game.go("dusk")
        elif button == B:
            game.emit("back")
            game.go("album", game.night)

    def snapshot(self) -> object:
        return self.result.ready

"""The end of a run, which is entered among the records."""

from lantern.core.pad import A, B, Pad
from lantern.core.rules import LOST, WON
from lantern.core.scenes import Scene
from lantern.core.story import Passage

from ..model import results
from ..model.run import DAY, HOUR, OUTLASTED, Run
from ..rules import Game


class Result(Scene):
    game: Game

    def __init__(self, game: Game, run: Run) -> None:
        super().__init__(game)
        self.result = result = results.Result()
        result.score = run.clock // HOUR * (4 + run.rot)
        if run.ending == OUTLASTED:
            result.score += 500 + sum([run.hero.share(need) for need in range(3)])
        result.day, result.ending, result.seed = run.clock // DAY + 1, run.ending, run.seed
        result.name = game.kinds.name[run.hero.kind]
        self.words = " ".join(Passage(game, "end%d" % run.ending).pages())
        game.records = sorted(game.records + [result], key=results.Result.rank, reverse=True)[:5]
        self._wait = 30  # ticks in which a press that was meant for the game dismisses nothing
        game.run, game.wants_save = None, True
        game.outcome = WON if run.ending == OUTLASTED else LOST

    def step(self, pad: Pad) -> None:
        if self._wait:
            self._wait -= 1
        elif pad.pressed & (A | B):
            self.game.emit("select")
            self.game.go("records" if pad.pressed & A else "title")

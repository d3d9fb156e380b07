"""The end of a run, which is entered among the records."""

from lantern.core import result
from lantern.core.pad import A, Pad
from lantern.core.rules import LOST, WON
from lantern.core.scenes import Scene
from lantern.core.story import Passage

from ..model.run import DAY, HOUR, OUTLASTED, RIVALS, Run, Score
from ..rules import Game


class Result(Scene):
    game: Game

    def __init__(self, game: Game, run: Run) -> None:
        super().__init__(game)
        won = run.ending == OUTLASTED
        self.record = record = Score()
        record.score = run.clock // HOUR * (4 + run.rot) + run.ratings
        if won:
            record.score += 500 + sum([run.hero.share(need) for need in range(3)])
            game.award("won%d" % run.island)
        record.day, record.ending = run.clock // DAY + 1, run.ending
        record.seed, record.island, record.name = (
            run.seed,
            run.island,
            game.kinds.name[run.hero.kind],
        )
        self.place = 1 if won else min(RIVALS, len(run.rivals)) + 1
        self.words = " ".join(Passage(game, "end%d" % run.ending).pages())
        self.result = result.Result()
        game.records.insert(len([one for one in game.records if one.score >= record.score]), record)
        del game.records[5:]
        game.run, game.wants_save = None, True
        game.outcome = WON if won else LOST

    def step(self, pad: Pad) -> None:
        button = self.result.step(pad, self.game)
        if button:
            self.game.emit("select")
            self.game.go("records" if button == A else "title")

"""The host has a lesson to give, or news of a rival. Time stands still."""

from lantern.core.menu import WAITING, Dialogue
from lantern.core.pad import Pad
from lantern.core.scenes import Scene
from lantern.core.story import Passage

from ..model.run import LESSON, RIVALS, Run
from ..rules import Game


class Host(Scene):
    def __init__(self, game: Game, run: Run) -> None:
        super().__init__(game)
        self._run = run
        key = "lesson%d" % run.lesson if run.remark == LESSON else "rival%d" % (RIVALS - run.rivals)
        self.dialogue = Dialogue(Passage(game, key).pages(), 30, 4)
        self._hush = 12  # ticks in which a press that was meant for the game skips nothing
        game.emit("host")

    def step(self, pad: Pad) -> None:
        if self._hush:
            self._hush -= 1
        elif self.dialogue.step(pad, self.game) != WAITING:
            self._run.remark = 0
            self.game.pop()

    def pause_entries(self) -> tuple[str, ...]:
        return self.game.scenes[0].pause_entries()

    def pause_choice(self, entry: str) -> None:
        self.game.scenes[0].pause_choice(entry)

    def snapshot(self) -> object:
        return self.dialogue.page

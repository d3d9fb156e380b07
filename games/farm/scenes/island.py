"""Walking and working on the island, and all that leads away from that."""

from __future__ import annotations

from lantern.core.pad import Pad
from lantern.core.rules import PLAYING
from lantern.core.scenes import Scene

from ..model.farm import VILLAGERS
from ..model.farmer import Farmer
from ..rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Island(Scene):
    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.farmer = Farmer(game)
        game.outcome = PLAYING

    def prepare(self) -> Iterator[tuple[int, str]]:
        """Its view takes long enough to build to need a progress bar."""
        yield 50, "Lacing up your boots..."
        self.game.tune = self.game.days_tune
        self.farmer.arrive()

    def resume(self) -> None:
        self.farmer.arrive()

    def step(self, pad: Pad) -> None:
        game, action = self.game, self.farmer.step(pad)
        if action == "deny":
            game.emit(action)
        elif action == "treasure":
            game.emit("reward")
            game.award(action)
            game.farm.earn(game.start.treasure[0])
            game.push("talk", action, b"+%dg" % game.start.treasure[0])
        elif action in ("night", "voyage"):
            game.go(action)
        elif action == "talk":
            game.push(action, "", VILLAGERS[self.farmer.gaze.target])
        elif action == "fishing":
            game.push(action, self.farmer.gaze.target)
        elif action:
            game.emit("select")
            game.push(action)

    def pause_entries(self) -> tuple[str, ...]:
        return ("Almanac", "Advice")

    def pause_choice(self, entry: str) -> None:
        if entry == "Almanac":
            self.game.push("book")
        else:
            self.game.push("talk", "advice", b"Advice")

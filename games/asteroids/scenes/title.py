"""The title's menu."""

from lantern.core.menu import Menu
from lantern.core.pad import LEFT, RIGHT, Pad
from lantern.core.rules import PLAYING
from lantern.core.scenes import Scene

from ..model.trip import Trip
from ..rules import Game


class Title(Scene):
    game: Game
    tune = "title"

    def __init__(self, game: Game, came_from: str = "voyage") -> None:
        super().__init__(game)
        game.outcome = PLAYING
        self._entries = ["voyage", "classic", "options", "scores"]
        labels = [b"Voyage", b"Classic", b"Options", b"Scores"]
        if game.checkpoint.wave > 1:
            self._entries.insert(1, "restart")
            labels[:1] = [b"Continue", b"New voyage"]
        self.menu = Menu(labels, self._entries.index(came_from))
        self.is_asking = False  # whether a new voyage should replace the saved one

    def entry(self) -> str:
        """Return the one under the cursor. All but "restart" are the names of scenes."""
        return self._entries[self.menu.index]

    def step(self, pad: Pad) -> None:
        game = self.game
        if self.menu.step(pad, game) >= 0:
            game.emit("select")
            if self.entry() != "restart":
                game.go(self.entry())
            elif self.is_asking:
                game.go("voyage")
                game.checkpoint = Trip()
            else:
                self.is_asking = True
        elif pad.pressed and self.is_asking:
            self.is_asking = False
        elif pad.repeated & (LEFT | RIGHT) and self.entry() == "classic":
            game.change_preset(-1 if pad.repeated & LEFT else 1)

    def snapshot(self) -> object:
        return self.menu.index, self.is_asking

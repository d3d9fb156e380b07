"""Choose a preset of Classic, or change its settings."""

from lantern.core.menu import BACK, WAITING, Menu
from lantern.core.pad import LEFT, RIGHT, Pad
from lantern.core.scenes import Scene

from ..model.options import OPTIONS, Option
from ..model.settings import CUSTOM
from ..rules import Game

_LABELS = (
    b"Preset",
    b"Ships",
    b"Top speed",
    b"Engine",
    b"Brakes",
    b"Turning",
    b"Shot speed",
    b"Shots",
    b"Rock speed",
    b"Rocks",
    b"Speed-up",
)


class Options(Scene):
    game: Game

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.menu = Menu(_LABELS)

    def option(self) -> Option | None:
        """Return the one under the cursor. The first line is the preset's."""
        return OPTIONS[self.menu.index - 1] if self.menu.index else None

    def step(self, pad: Pad) -> None:
        game = self.game
        choice = self.menu.step(pad, game)
        if choice != WAITING:
            game.wants_save = True
            if choice == BACK:
                game.go("title", "options")
            else:
                game.go("classic")
        elif pad.repeated & (LEFT | RIGHT):
            change, option = -1 if pad.repeated & LEFT else 1, self.option()
            if option:
                self._change(option, change)
            else:
                game.change_preset(change)

    def _change(self, option: Option, change: int) -> None:
        """Any change makes the settings Custom, so that the other presets' scores stay fair."""
        game = self.game
        shown, custom = game.settings(), game.presets[CUSTOM]
        old = getattr(shown, option.key)
        new = max(option.low, min(old + change * option.step, option.high))
        if new == old:
            game.emit("deny")
            return
        for other in OPTIONS:
            setattr(custom, other.key, getattr(shown, other.key))
        setattr(custom, option.key, new)
        game.preset, game.custom = CUSTOM, custom
        game.emit("move")

    def snapshot(self) -> object:
        return self.menu.index

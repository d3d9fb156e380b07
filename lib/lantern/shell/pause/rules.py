"""The console's own scenes over a game: the pause menu, and what it has to say about saves."""

from __future__ import annotations

from lantern.core.scenes import SceneRules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.shell.console import Console


class Pause(SceneRules):
    """It opens with the scene of that name. `entry` is the game's own line, if one was chosen."""

    def __init__(self, console: Console, scene: str) -> None:
        assert console.game
        super().__init__(console.game.rng, "")  # which it never rolls
        self.console, self.paused = console, console.game
        self.tune = console.speaker.tune
        self.entry = ""
        self.push(scene)

"""Shows the screen that the rules are on. Each is a `Screen` in a file of its own."""

from lantern.core import load, unload
from lantern.gfx import stage

from .field import Art
from .rules import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FILES = ("title", "options", "play", "scores", "scores")  # by game.screen


class View:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._art = Art(game.folder)
        self._visits = 0
        self._screen: Any = None

    def draw(self) -> None:
        game = self._game
        if self._screen is None or self._visits != game.visits:
            self._visits = game.visits
            self._screen = None  # so that the new one can have its memory
            group = stage.show()
            # Only the screen on show is compiled, which saves heap and brings the title sooner.
            name = __name__[: -len("view")] + _FILES[game.screen]
            self._screen = load(name).Screen(group, game, self._art)
            unload(name)
        self._screen.draw()

"""Asteroids' screens: the title is here, and each of the others has a file of its own."""

from __future__ import annotations

from lantern.core import unload
from lantern.gfx import stage
from lantern.gfx.boxes import MenuBox
from lantern.gfx.sprites import picture
from lantern.gfx.text import Text

from .field import COLORS, Art, Field
from .rules import NAMES, OPTIONS, PLAY, TITLE, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from .options import Options
    from .play import Play
    from .scores import Scores

_PACKAGE = __name__[: -len("view")]


class View:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._art = Art(game.folder)
        self._visits = 0
        self._screen: Title | Play | Options | Scores | None = None

    def draw(self) -> None:
        if self._screen is None or self._visits != self._game.visits:
            self._visits = self._game.visits
            self._screen = None  # so that the new one can have its memory
            self._screen = self._build()
            unload(_PACKAGE + "options")  # their code then goes when the screen does
            unload(_PACKAGE + "scores")
        self._screen.draw()

    def _build(self) -> Title | Play | Options | Scores:
        # The other screens are compiled when they are shown, so the title comes sooner.
        game = self._game
        screen = stage.show()
        if game.screen == TITLE:
            return Title(screen, game, self._art)
        if game.screen == PLAY:
            from .play import Play

            return Play(screen, game, self._art)
        if game.screen == OPTIONS:
            from .options import Options

            return Options(screen, game)
        from .scores import Scores

        return Scores(screen, game, self._art)


class Title:
    def __init__(self, screen: Group, game: Game, art: Art) -> None:
        self._game = game
        self._demo = Field(screen, game.space, art)
        picture(screen, game.folder + "logo.bmp", 4, 14)
        screen[-1].pixel_shader.make_transparent(0)  # type: ignore[union-attr]
        self._menu = MenuBox(screen, game.menu, 50, 80, 10, 0, COLORS, b"", b"\a Choose")
        self._header = Text(screen, 0, 0, 32, 1, COLORS)
        self._header.write(b"\1         \2", 1)
        self._header.write(b"HI", 22)
        self._preset = -1

    def draw(self) -> None:
        game, header = self._game, self._header
        self._demo.draw()
        self._menu.draw()
        if game.preset != self._preset:
            self._preset = game.preset
            header.blank(header.write(NAMES[game.preset], 3, 0, True), 0, 10)
            header.number(game.high_score(), 25, 0, 6, True)

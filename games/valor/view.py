"""Valor's screens: a backdrop, and the menu or dialogue that the rules have opened over it."""

from __future__ import annotations

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox, MenuBox
from lantern.gfx.sprites import Sheet, picture
from lantern.gfx.text import Text, style

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .rules import Game

COLORS = style(0x1C1634, 0xFFF8E8, 0xFFD050)


class View:
    def __init__(self, game: Game) -> None:
        self._game = game
        # Kept for good: after some play the heap may have no gap this wide.
        self._monsters = Sheet(game.folder + "monsters.bmp", 14, 3)
        self._menu: object = None
        self._backdrop = ""
        self._part: Any = None  # what changes on the backdrop: a Board, a Card or a Shop
        self._box: MenuBox | DialogueBox | None = None
        self._base = self._popup = Group()
        self._log = Text(self._base, 0, 112, 32, 1, COLORS)
        self._revision = -1

    def draw(self) -> None:
        game = self._game
        name = "dark" if game.wants_quit else game.backdrop  # saving needs the art's memory
        if game.menu is not self._menu or name != self._backdrop:
            self._menu = game.menu
            self._box = None
            stage.close_popup(self._popup)
            self._popup = Group()
            if name != self._backdrop:
                self._build_backdrop(name)
            elif name != "board":
                stage.show(self._base)  # one redraw, where two large boxes would cause two
            if name != "dark":
                self._build_popup()
        if self._box:
            self._box.draw()
        if self._part:
            self._part.draw()
        if game.log.revision != self._revision:
            self._revision = game.log.revision
            self._log.write(game.log.line)  # type: ignore[arg-type]

    def _build_backdrop(self, name: str) -> None:
        """Its code is compiled only once the last backdrop has gone."""
        game = self._game
        self._backdrop = name
        self._part = None
        self._base.remove(self._log.grid)
        self._base = base = Group()
        stage.show(base)
        if name == "board":
            self._part = game.module("board").Board(base, game.battle, self._monsters)
        elif name == "sheet":
            self._part = game.module("rooms").Card(base, game, self._monsters)
        elif name == "shop" and game.battle:
            self._part = game.module("rooms").Shop(base, game.folder, game.battle.hero)
        elif name != "dark":
            top = 40 if name == "wave" else 8 if name == "title" else 0
            picture(base, "%spictures/%s.bmp" % (game.folder, name), 0, top)
        base.append(self._log.grid)

    def _build_popup(self) -> None:
        game, name = self._game, self._backdrop
        self._popup = popup = stage.open_popup()
        rows = len(game.menu.items)
        if game.screen == "aim":
            self._part.mark(popup)
        elif game.tale:
            self._box = DialogueBox(popup, game.tale, 64, COLORS, game.heading, b"\a Next  \b Back")
        elif rows or game.heading:
            if game.screen == "actions" or name == "sheet":
                x, y, columns, rows = 100, 0, 10, 12
            elif name == "shop":
                x, y, columns, rows = 0, 0, 18, 8
            elif name == "title":
                x, y, columns = 100, 96 - 8 * rows, 10
            else:
                x, y, columns = (0, 44 - 4 * rows, 18) if name == "board" else (30, 72, 18)
            hint = b"\aOK \bBack"
            self._box = MenuBox(popup, game.menu, x, y, columns, rows, COLORS, game.heading, hint)

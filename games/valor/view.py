"""Valor's screens: a picture or the board, and what the rules have opened over it."""

from __future__ import annotations

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox, MenuBox, caption
from lantern.gfx.sprites import picture
from lantern.gfx.text import Text, style

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .board import Board
    from .rules import Game

COLORS = style(0x1C1634, 0xFFF8E8, 0xFFD050)


class View:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._menu: object = None
        self._tale: object = None
        self._backdrop = "dark"
        self._board: Board | None = None
        self._box: MenuBox | DialogueBox | None = None
        self._base = self._popup = self._card = Group()
        self._log = Text(self._base, 0, 112, 32, 1, COLORS)
        self._revision = -1

    def draw(self) -> None:
        game = self._game
        if game.menu is not self._menu:
            self._build()
        if game.tale is not self._tale:
            self._tale = game.tale
            self._draw_card()
        if self._box:
            self._box.draw()
        if self._board:
            self._board.draw()
        if game.log.revision != self._revision:
            self._revision = game.log.revision
            self._log.write(game.log.line)  # type: ignore[arg-type]

    def _build(self) -> None:
        game, screen, menu = self._game, self._game.screen, self._game.menu
        self._menu = menu
        self._box = None
        stage.close_popup(self._popup)
        self._popup = self._card = Group()
        backdrop = screen if screen == "dark" else game.backdrop
        if backdrop != self._backdrop:
            self._build_base(backdrop)
        elif self._tale or game.tale:
            stage.show(self._base)  # one redraw, where large boxes would each cause their own
        self._popup = popup = stage.open_popup()
        rows = min(10, len(menu.items))
        if screen == "aim" and self._board:
            self._board.mark(popup)
        elif game.tale and game.tale.columns == 30:
            self._box = DialogueBox(popup, game.tale, 64, COLORS, game.heading, b"\a Next  \b Back")
        elif rows or game.heading:
            if screen in ("actions", "pick", "team"):
                x, y, columns, rows = 100, 0, 10, 12
            elif backdrop == "title":
                x, y, columns = 100, 96 - 8 * rows, 10
            else:
                x, y, columns = (30, 72, 18) if backdrop else (0, 44 - 4 * rows, 18)
            hint = b"\aOK \bBack"
            self._box = MenuBox(popup, menu, x, y, columns, rows, COLORS, game.heading, hint)

    def _build_base(self, backdrop: str) -> None:
        game = self._game
        self._backdrop, self._board = backdrop, None
        self._base.remove(self._log.grid)
        self._base = base = Group()
        stage.show(base)
        if not backdrop and game.battle:
            from .board import Board

            self._board = Board(base, game.battle)
        elif backdrop != "dark":
            picture(base, "%spictures/%s.bmp" % (game.folder, backdrop))
        base.append(self._log.grid)

    def _draw_card(self) -> None:
        """Show a stat sheet, which is a tale of one narrow page."""
        game, tale = self._game, self._game.tale
        if not tale or tale.columns == 30:
            return
        stage.transition()
        if len(self._card):
            self._popup.remove(self._card)
        self._card = card = Group()
        self._popup.append(card)
        text = Text(card, 0, 0, 18, tale.rows, COLORS, True)
        for row, line in enumerate(tale.pages[0]):
            text.write(line, 0, row)
        if game.screen == "look" and self._board:
            caption(text, b"", b"\b Back")
            card.append(Group(scale=2, x=7, y=9))
            self._board.figures.monsters.sprite(card[1], 2 * game.picture)  # type: ignore[arg-type]
        else:
            picture(card, "%sfaces/%d.bmp" % (game.folder, game.picture), 5, 7)

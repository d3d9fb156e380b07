"""Harvest's screens: a backdrop, which is a picture or the island, and a box over it."""

from __future__ import annotations

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox, MenuBox
from lantern.gfx.sprites import picture
from lantern.gfx.text import Text, style

from .rules import SHOP, TALK, TITLE, WALK, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .panels import BagPanel, ShopPanel
    from .scene import Scene

_PAPER = style(0xFFF0C8, 0x5A3626, 0xC83038)
_NIGHT = style(0x2A1E2E, 0xFFF8E6, 0xF8CC38)


class View:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._scene: Scene | None = None
        self._backdrop = "none"
        self._subject: object = None  # what the box shows
        self._popup: Group | None = None
        self._box: MenuBox | DialogueBox | ShopPanel | BagPanel | None = None

    def draw(self) -> None:
        game = self._game
        screen = game.screen
        subject: object = None
        if screen != WALK:
            subject = game.dialogue if screen == TALK else game.shop or game.farm.bag
            if screen == TITLE:
                subject = game.menu
        if subject is not self._subject or game.backdrop != self._backdrop:
            if self._popup is not None:
                stage.close_popup(self._popup)
            self._subject = subject
            self._popup = self._box = None
            if game.backdrop != self._backdrop:
                self._show_backdrop()
            if screen != WALK:
                self._popup = stage.open_popup()
                self._open_box(self._popup)
        if self._scene and not game.backdrop:
            self._scene.draw()
        if self._box:
            self._box.draw()

    def _show_backdrop(self) -> None:
        game = self._game
        self._backdrop = name = game.backdrop
        screen = stage.show()
        if not name:
            if not self._scene:
                from .scene import Scene

                self._scene = Scene(game, _NIGHT)
            self._scene.show()
        elif name == "title":
            picture(screen, game.folder + "title.bmp")
        else:
            # The island's code is compiled behind the first morning's picture, not at launch:
            # by now the title has made room for it.
            __import__(__name__[: -len("view")] + "panels")
            Text(screen, 0, 0, 32, 15, _NIGHT)
            wide = name == "ending"
            picture(screen, game.folder + name + ".bmp", 0 if wide else 32, 12)

    def _open_box(self, popup: Group) -> None:
        game, scene = self._game, self._scene
        if game.screen == TITLE:
            hint = b"\a OK \b Back" if game.depth else b"\a Choose"
            title = b"Erase farm?" if game.depth == 2 else b""
            self._box = MenuBox(popup, game.menu, 80, 78, 13, 3, _PAPER, title, hint)
        elif game.screen == TALK:
            hint = b"\1\2 Shift letters  \b Back" if game.heading == b"???" else b"\a Next  \b Back"
            top = 8 if scene and not game.backdrop and scene.is_farmer_low() else -1
            self._box = DialogueBox(popup, game.dialogue, top, _PAPER, game.heading, hint)
        elif scene:
            from .panels import BagPanel, ShopPanel

            if game.screen == SHOP and game.shop:
                self._box = ShopPanel(popup, game.shop, scene.hud, _PAPER)
            else:
                self._box = BagPanel(popup, game.farm, scene.hud, _PAPER)

"""Harvest's screens: a backdrop, which is a picture or the island, and a box over it."""

from __future__ import annotations

from lantern.core.menu import Menu
from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox, MenuBox
from lantern.gfx.sprites import Sheet, picture
from lantern.gfx.text import style

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from .panels import BagPanel, ShopPanel
    from .rules import Game
    from .scene import Scene

_PAPER = style(0xFFF0C8, 0x5A3626, 0xC83038)
_HERE = __name__[: -len("view")]
# What to compile behind the Play menu, and behind the first morning: rules.py says why.
_AHEAD = ((_HERE + "farmer", _HERE + "shop", "lantern.gfx.hotbar"), (_HERE + "scene",))


class View:
    def __init__(self, game: Game) -> None:
        self._game = game
        # The actors, or else a small picture: they are never on show together.
        self._sheet = Sheet(game.folder + "actors.bmp", 16)
        self._scene: Scene | None = None
        self._backdrop = ""
        self._panel: object = None
        self._popup: Group | None = None
        self._box: MenuBox | DialogueBox | ShopPanel | BagPanel | None = None

    def draw(self) -> None:
        game = self._game
        if game.panel is not self._panel:  # as it always is when the backdrop changes
            if self._popup is not None:
                stage.close_popup(self._popup)
            self._panel = game.panel
            self._popup = self._box = None
            if game.backdrop or self._backdrop:
                self._show_backdrop()
            if game.panel is not None:
                self._popup = stage.open_popup()
                self._open_box(self._popup)
        if self._scene and not game.backdrop:
            self._scene.draw()
        if self._box:
            self._box.draw()

    def _show_backdrop(self) -> None:
        game, sheet = self._game, self._sheet
        name = game.backdrop
        if name == self._backdrop == "title":
            return
        self._backdrop = name
        screen = stage.show()
        if name == "title":
            picture(screen, game.folder + "title.bmp")
            return
        sheet.load(game.folder + (name or "actors") + ".bmp")
        if name:
            for module in _AHEAD[not game.opening]:
                __import__(module)
            grid = sheet.sprite(screen, 0, 16, 14, 8, 3)
            for tile in range(24):
                grid[tile] = tile
            return
        if not self._scene:
            from .scene import Scene

            __import__(_HERE + "panels")  # before the art takes the room to compile it in
            self._scene = Scene(game, sheet)
        self._scene.show()

    def _open_box(self, popup: Group) -> None:
        game, scene = self._game, self._scene
        if isinstance(game.panel, Menu):
            if game.backdrop == "title":
                self._box = MenuBox(popup, game.panel, 96, 78, 10, 0, _PAPER, b"", b"\a Choose")
            else:
                hint = b"\a Choose  \b Back"
                self._box = MenuBox(popup, game.panel, 25, 74, 20, 0, _PAPER, game.heading, hint)
        elif game.panel is game.dialogue:
            hint = b"\1\2 Shift letters  \b Back" if game.heading == b"???" else b"\a Next  \b Back"
            top = 8 if scene and not game.backdrop and scene.is_farmer_low() else -1
            self._box = DialogueBox(popup, game.dialogue, top, _PAPER, game.heading, hint)
        elif scene:
            from .panels import BagPanel, ShopPanel

            if game.shop:
                self._box = ShopPanel(popup, game.shop, scene.hud, _PAPER)
            else:
                self._box = BagPanel(popup, game.farm, scene.hud, _PAPER)

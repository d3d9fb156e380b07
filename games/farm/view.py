"""Harvest's screens: a backdrop, which is a picture or the island, and a box over it."""

from __future__ import annotations

import gc

from lantern.core import unload
from lantern.core.menu import Dialogue
from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox, caption
from lantern.gfx.text import Text, style

from .rules import PACKAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lantern.gfx.boxes import MenuBox
    from lantern.gfx.hotbar import Slots
    from lantern.gfx.sprites import Sheet

    from .counter import Counter
    from .rules import Game
    from .scene import Scene

_PAPER = style(0xFFF0C8, 0x5A3626, 0xC83038)


class View:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._sheets: tuple[Sheet, ...] = ()  # ground, actors and icons, from art.py
        self.backdrop = ""
        self.popup: Group | None = None
        self.box: MenuBox | DialogueBox | Counter | Slots | None = None
        self._panel: object = None
        self._scene: Scene | None = None

    def draw(self) -> None:
        game = self.game
        if game.panel is not self._panel:  # as it always is when the backdrop changes
            if self.popup is not None:
                stage.close_popup(self.popup)
            self._panel = game.panel
            self.popup = self.box = None
            # What is made among garbage is scattered, and then no gap is large enough to save in.
            gc.collect()
            if game.opening:
                from .cover import show_cover

                show_cover(self, _PAPER)
            else:
                if game.backdrop or self.backdrop:
                    self._show_backdrop()
                if game.panel is not None:
                    self._open_box()
                    gc.collect()
        if self._scene and not game.backdrop:
            self._scene.draw()
        if self.box:
            self.box.draw()
        if game.wants_save or game.wants_quit:
            gc.collect()  # saving needs the large gaps whole

    def _show_backdrop(self) -> None:
        game = self.game
        self.backdrop = name = game.backdrop
        screen = stage.show()
        if not self._scene:
            # Compiled behind the voyage, the first morning and the island: rules.py says why.
            if not self._sheets:
                unload(PACKAGE + "cover")
                gc.collect()
                __import__(PACKAGE + "farmer")
                __import__("lantern.gfx.world")
                from .art import load_sheets

                unload(PACKAGE + "art")
                self._sheets = load_sheets(game.farm, game.folder)
            if not game.voyage:
                for module in ("shop", "scene", "hud"):
                    __import__(PACKAGE + module)
            if not name:
                __import__(PACKAGE + "counter")
        sheet = self._sheets[1]
        # A small picture borrows the actors' memory: they are never on show together.
        sheet.load(game.folder + (name or "actors") + ".bmp")
        if name:
            grid = sheet.sprite(screen, 0, 32, 14, 6, 3)
            for tile in range(18):
                grid[tile] = tile
            return
        if not self._scene:
            from .build import build

            unload(PACKAGE + "build")
            self._scene = build(game, *self._sheets)
        self._scene.show()

    def _open_box(self) -> None:
        game, scene = self.game, self._scene
        self.popup = popup = stage.open_popup()
        if isinstance(game.panel, Dialogue):
            if scene and not game.backdrop:
                scene.hud.say(b"")
                scene.world.repaint()  # which centres the farmer, clear of the box
            hint = b"" if game.voyage else b"\a Next  \b Back"
            self.box = DialogueBox(popup, game.panel, -1, _PAPER, game.heading, hint)
        elif scene and game.shop:
            from .counter import Counter

            self.box = Counter(popup, game.shop, scene.hud, _PAPER, game.pages("about"))
        elif scene:
            caption(Text(popup, 0, 24, 30, 4, _PAPER, True), b"Bag", b"The top row is the hotbar")
            self.box = scene.hud.slots(popup, 32, True)
            scene.hud.say(b"\a Pick up, put down  \b Back")

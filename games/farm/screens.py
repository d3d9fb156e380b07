"""The screens of play: a backdrop, which is a picture or the island, and a box over it."""

from __future__ import annotations

import gc

from lantern.core import load, unload
from lantern.core.menu import Dialogue
from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox, caption
from lantern.gfx.text import Text

from .rules import PACKAGE
from .view import PAPER, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Screens:
    def __init__(self, view: View) -> None:
        from .art import load_sheets

        unload(PACKAGE + "art")
        self._view = view
        self._sheets = load_sheets(view.game.farm, view.game.folder)  # ground, actors and icons
        self.scene: Any = None

    def compile_ahead(self) -> None:
        """Load a share of the code at each frame of the first voyage: rules.py says why."""
        if not self.scene:
            stage.transition()
            left = self._view.game.voyage
            load(PACKAGE + "farmer")
            if left < 4:
                world = load("lantern.gfx.world")
            if left < 3:
                world.prepare()
            if left < 2:
                load(PACKAGE + "scene")
                load(PACKAGE + "hud")

    def change(self) -> None:
        """Show the game's backdrop and its panel."""
        game = self._view.game
        if game.backdrop or self._view.backdrop:
            self._show_backdrop()
        if game.panel is not None:
            self._open_box()
            gc.collect()

    def _show_backdrop(self) -> None:
        game = self._view.game
        self._view.backdrop = name = game.backdrop
        screen = stage.show()
        if not game.voyage:  # the last of the code, behind the first morning
            load(PACKAGE + "shop")
            load(PACKAGE + "counter")
        sheet = self._sheets[1]
        # A small picture borrows the actors' memory: they are never on show together.
        sheet.load(game.folder + (name or "actors") + ".bmp")
        if name:
            grid = sheet.sprite(screen, 0, 32, 14, 6, 3)
            for tile in range(18):
                grid[tile] = tile
            return
        if not self.scene:
            from .build import build

            unload(PACKAGE + "build")
            self.scene = build(game, *self._sheets)
        self.scene.show()

    def _open_box(self) -> None:
        view, scene = self._view, self.scene
        game = view.game
        view.popup = popup = stage.open_popup()
        if isinstance(game.panel, Dialogue):
            if scene and not game.backdrop:
                scene.hud.say(b"")
                scene.world.repaint()  # which centres the farmer, clear of the box
            hint = b"" if game.voyage else b"\a Next  \b Back"
            view.box = DialogueBox(popup, game.panel, -1, PAPER, game.heading, hint)
        elif scene and game.shop:
            from .counter import Counter

            view.box = Counter(popup, game.shop, scene.hud, PAPER, game.pages("about"))
        elif scene:
            caption(Text(popup, 0, 24, 30, 4, PAPER, True), b"Bag", b"The top row is the hotbar")
            view.box = scene.hud.slots(popup, 32, True)
            scene.hud.say(b"\a Pick up, put down  \b Back")

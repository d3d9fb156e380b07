"""Harvest's view. cover.py draws the title, and screens.py all that comes after it."""

from __future__ import annotations

import gc

from lantern.core import unload
from lantern.gfx import stage
from lantern.gfx.text import style

from .rules import PACKAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import Group

    from .rules import Game

PAPER = style(0xFFF0C8, 0x5A3626, 0xC83038)


class View:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.backdrop = ""
        self.popup: Group | None = None
        self.box: Any = None  # what draws the game's panel
        self._panel: object = None
        self._screens: Any = None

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

                show_cover(self, PAPER)
            else:
                if not self._screens:
                    unload(PACKAGE + "cover")
                    stage.show()
                    from .screens import Screens

                    self._screens = Screens(self)
                self._screens.change()
        elif game.voyage and self._screens:
            self._screens.compile_ahead()
        if self._screens and not game.backdrop:
            self._screens.scene.draw()
        if self.box:
            self.box.draw()
        if game.wants_save or game.wants_quit:
            gc.collect()  # saving needs the large gaps whole

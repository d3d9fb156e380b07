"""Shows the act that is on. Each act names the module that draws it, which is loaded with it."""

from __future__ import annotations

from lantern.core import unload
from lantern.gfx import stage
from lantern.gfx.text import style

from .rules import Game, forget, module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.gfx.sprites import Sheet

COLORS = style(0x1C1824, 0xFFF8E8, 0xF8B048)


class View:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.sheets: list[Sheet] = []  # of the island and the backpack: see art.py
        self._act: Any = None
        self._part: Any = None

    def draw(self) -> None:
        game = self.game
        act = game.act
        if game.wants_quit:  # a lean game makes room to save in
            game.leave_island()
            self.leave_island()
            act = None
        if act is not self._act:
            self._act, self._part = act, None
            forget(
                "front_view choices_view results_view interval_view terrain "
                "backpack_view tab_items tab_craft tab_map tab_sleep"
            )
            screen = stage.show()
            if act:
                self._part = module(act.VIEW).show(screen, self)
        if act:
            self._part.draw()
        else:
            stage.transition()

    def leave_island(self) -> None:
        """Free its art and the code that draws it, the engine's too."""
        self.sheets = []
        forget("scene signs hud")
        for name in ("world", "scroll", "ring", "rgb565", "hotbar"):
            unload("lantern.gfx." + name)
        unload("lantern.core.tilemap")

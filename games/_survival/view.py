"""Shows the act that is on. Each act names the module that draws it, which is loaded with it."""

from __future__ import annotations

from lantern.gfx import stage
from lantern.gfx.text import style

from .rules import Game, forget, module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

COLORS = style(0x1C1824, 0xFFF8E8, 0xF8B048)
_OVERLAYS = (
    "front_view results_view interval_view scenery "
    "backpack_view tab_items tab_craft tab_map tab_sleep"
)


class View:
    def __init__(self, game: Game) -> None:
        self.game = game
        # The island's two largest sheets. They are kept while the backpack is open.
        self.ground: Any = None
        self.icons: Any = None
        self._act: Any = None
        self._part: Any = None

    def draw(self) -> None:
        # Saving needs memory too, so the screen is given up before the console quits.
        act = None if self.game.wants_quit else self.game.act
        if act is not self._act:
            self._act, self._part = act, None
            forget(_OVERLAYS)
            screen = stage.show()
            if act:
                self._part = module(act.VIEW).show(screen, self)
        if act:
            self._part.draw()

"""The card between the menus and the island, with its progress bar."""

import gc

from displayio import Group

from lantern.core import unload
from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text

from .interval import Act
from .rules import forget, module
from .view import COLORS, View

# What the view compiles at each page on the way in: see interval.py.
_AHEAD = ("", "", "terrain", "", "scene", "", "hud")


class Card:
    def __init__(self, screen: Group, act: Act) -> None:
        self._act = act
        self._box = DialogueBox(screen, act.card, 40, COLORS, b"Still Standing", b"")
        self._bar = Text(screen, 17, 68, 25, 1, COLORS)
        self._bar.write(b"\x0c" * 25)
        self._page = 0

    def draw(self) -> None:
        act = self._act
        self._box.draw()
        for column in range(act.progress // 4):
            self._bar.write(b"\x1f", column, 0, True)
        if act.inward and act.card.page != self._page:
            self._page = act.card.page
            if _AHEAD[self._page]:
                module(_AHEAD[self._page])


def show(screen: Group, view: View) -> Card:
    forget("scene signs terrain hud hints")
    for name in ("gfx.world", "gfx.hotbar", "core.tilemap"):
        unload("lantern." + name)  # so that a second run starts with as much room as the first
    view.ground = view.icons = None
    if view.game.act.inward:
        # The engine loads its scroller wherever that leaves a game 110 KB. This one takes more.
        if gc.mem_free() + gc.mem_alloc() < 140 * 1024:  # type: ignore[attr-defined]
            stage.scroll_offsets = None
        view.ground = Sheet(view.game.folder + "ground.bmp", 8, opaque=True)
        view.icons = Sheet(view.game.folder + "items.bmp", 16, 12)
    return Card(screen, view.game.act)

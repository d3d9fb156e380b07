"""Shows the act that is on, or the card between two. Each act's view is loaded with it."""

from __future__ import annotations

from lantern.gfx import stage
from lantern.gfx.boxes import DialogueBox
from lantern.gfx.text import Text, style

from .rules import Game, forget, module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PAPER = 0x1C1824
COLORS = style(PAPER, 0xFFF8E8, 0xF8B048)
# What to compile at each page of the card that leads to the island.
_AHEAD = ("", "", "", "terrain", "hud", "backpack_view", "scene")


class View:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._shown: Any = None  # the act or the card
        self._part: Any = None
        self._bar: Any = None
        self._page = 0

    def draw(self) -> None:
        game = self._game
        shown = game.act or game.card
        if shown is not self._shown:
            self._shown, self._part = shown, None
            self._bar = None
            if game.card:
                forget("front_view scene terrain backpack_view hud")
                screen = stage.show()
                self._part = DialogueBox(screen, game.card, 44, COLORS, b"Still Standing", b"")
                self._bar = Text(screen, 17, 72, 25, 1, COLORS)
                self._bar.write(b"\x0c" * 25)
            elif hasattr(shown, "goods"):
                self._part = module("scene").Scene(shown)
            else:
                self._part = module("front_view").FrontView(game, shown)
        self._part.draw()
        if game.card:
            for column in range(game.progress // 4):
                self._bar.write(b"\x1f", column, 0, True)
            if game.card.page != self._page:
                self._page = game.card.page
                if _AHEAD[self._page]:
                    module(_AHEAD[self._page])


def write_seed(text: Text, seed: int, column: int, row: int, digit: int = -1) -> None:
    """Write all five figures: in the accent colour, or only one of them so."""
    for place in range(4, -1, -1):
        text.number(seed % 10, column + place, row, 1, digit < 0 or digit == place)
        seed //= 10

"""The bar that moves while a scene is prepared. No tick passes, and the sound stays paused."""

import sys

from lantern.gfx import stage
from lantern.gfx.text import CENTER, Text, style

_CELLS = 25


class Progress:
    def __init__(self) -> None:
        self._text = Text(stage.show(), 5, 48, 30, 3, style(0, 0x8078A0, 0xF8B840))
        self._text.line(b"\x0c" * _CELLS, 2, CENTER)
        self._cells = -1
        self._words = ""

    def show(self, percent: int, words: str = "") -> None:
        """Move the bar, and change the caption if one is given."""
        cells = max(0, min(percent, 100)) * _CELLS // 100
        if words and words != self._words:
            self._words = words
            self._text.line(words, 0, CENTER, True)
        elif cells == self._cells:
            return
        self._cells = cells
        self._text.write(b"\x1f" * cells, 2, 2, True)
        stage.display.refresh()

    def finish(self) -> None:
        """Fill the bar. If the view has a World, import its camera first: that is slow too."""
        world = sys.modules.get("lantern.gfx.world")
        if world:
            self.show(90)
            world.prepare()
        self.show(100)

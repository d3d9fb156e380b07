"""The bar that moves while a scene is prepared. No tick passes, and the sound stays paused."""

from __future__ import annotations

import gc

from lantern.gfx import stage
from lantern.gfx.text import CENTER, Text, style

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


def work_through(work: Iterator[tuple[int, str]]) -> Text:
    """Fill 20 of the bar's 25 cells as `work` goes on, and return it. The rest is for the view."""
    bar = Text(stage.put_up(None), 5, 48, 30, 3, style(0, 0x8078A0, 0xF8B840))
    bar.line(b"\x0c" * 25, 2, CENTER)
    shown, caption = -1, ""
    for percent, words in work:
        cells = max(0, min(percent, 100)) * 19 // 100
        if cells != shown or (words and words != caption):
            shown, caption = cells, words or caption
            bar.line(caption, 0, CENTER, True)
            bar.write(b"\x1f" * cells, 2, 2, True)
            stage.display.refresh()
            gc.collect()  # or what is kept would be scattered among the garbage
    bar.write(b"\x1f" * 20, 2, 2, True)
    stage.display.refresh()
    return bar

"""What the scroller sees of a World. Only the type checker imports this."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    from displayio import Bitmap

    from lantern.gfx.sprites import Sheet

    class Sprite(Protocol):
        sheet: Sheet
        x: int
        y: int
        look: int

    class World(Protocol):
        x: int
        y: int
        column: Bitmap
        end_x: int
        end_y: int
        top: int
        height: int
        columns: int
        rows: int
        stale: bool
        behind: bool
        sheet: Sheet
        pieces: Callable[[int, int], Sequence[int]]
        scrolling: Any

        @property
        def sprites(self) -> Sequence[Sprite]: ...
        def lay_out(self, ring: Any = None) -> None: ...

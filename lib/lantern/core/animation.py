"""Which picture to show when."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Animation:
    """Shows each of the tiles in `frames` for so many `ticks`. Without `loop` the last one stays.

    It keeps no time of its own, so one serves any number of actors.

        WALK = Animation((1, 2, 3, 2), 4)
        tile = WALK.at(hero.age)
    """

    def __init__(self, frames: Sequence[int], ticks: int = 4, loop: bool = True) -> None:
        if not frames or ticks < 1:
            raise ValueError("an animation needs a frame, and ticks of 1 or more")
        self.frames, self.ticks, self.loop = frames, ticks, loop
        self._count = len(frames)

    def at(self, tick: int) -> int:
        """Return the tile to show at that `tick`, counted from 0."""
        frame = tick // self.ticks
        if self.loop:
            return self.frames[frame % self._count]
        return self.frames[0 if frame < 0 else frame if frame < self._count else -1]

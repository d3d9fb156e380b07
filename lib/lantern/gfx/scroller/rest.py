"""Under another scene the scroller has no work, so a nearly full heap can have its code."""

from __future__ import annotations

import sys

from lantern.core import unload
from lantern.gfx import stage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import Group


def rest(views: list[object]) -> None:
    """Unload the scroller, if one of the `views` has it, until its World is back on top."""
    for view in views:
        for world in getattr(view, "__dict__", {}).values():
            scroller: Any = getattr(world, "scroller", None)
            if hasattr(scroller, "ring"):
                world.stale = world.stale or scroller.behind
                world.scroller = _Resting(world, scroller.screen)
                stage.scroller = scroller.world = None
                for name in ("sender", "ring", "cache"):
                    name = "lantern.gfx.scroller." + name
                    module = sys.modules[name]
                    unload(name)
                    module.__dict__.clear()  # a stale pointer would keep it all
                return


class _Resting:
    def __init__(self, world: Any, screen: Group) -> None:
        self._world, self._screen = world, screen

    def follow(self, x: int, y: int) -> bool:
        if stage.popups:
            return False
        stage.transition()
        from lantern.gfx.scroller.sender import Scroller

        scroller = self._world.scroller = Scroller(self._world, self._screen)
        return scroller.follow(x, y)

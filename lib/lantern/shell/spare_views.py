"""Let the views give up their memory. Each is built again if it is drawn again.

The last save of a game has it. So has the board's compiler, in a copy of the source whose heap is
nearly full: that needs four times a file's size for a moment.
"""

from __future__ import annotations

import gc

from lantern.gfx import stage
from lantern.shell import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lantern.core.scenes import Scene
    from lantern.shell.director import Layer

_ENOUGH = 28 * 1024  # bytes


def room_maker(layers: list[Layer], scenes: list[Scene]) -> Callable[[], None]:
    def make_room() -> None:
        gc.collect()
        if gc.mem_free() < _ENOUGH:  # type: ignore[attr-defined]
            drop(layers, scenes)

    return make_room


def drop(layers: list[Layer], scenes: list[Scene]) -> None:
    stage.transition()
    stage.scroller = None
    for layer, scene in zip(layers, scenes):
        if not isinstance(layer.view, _Dropped):
            layer.view = _Dropped(layer, scene)


class _Dropped:
    """Stands in for a view, until that is needed."""

    def __init__(self, layer: Layer, scene: Scene) -> None:
        self._layer, self._scene = layer, scene
        self._make = type(layer.view)
        modules.empty(layer.view)
        while len(layer.screen):
            layer.screen.pop()

    def draw(self) -> None:
        layer = self._layer
        stage.redraw()
        gc.collect()
        layer.view = self._make(layer.screen, self._scene)  # type: ignore[call-arg]
        layer.view.draw()

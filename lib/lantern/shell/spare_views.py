"""Let the views give up their memory. Each is built again if it is drawn again.

The last save of a game has it. So has the board's compiler, in a copy of the source whose heap is
nearly full: that needs four times a file's size for a moment.
"""

from __future__ import annotations

import gc

from lantern.core.scenes import find
from lantern.gfx import stage
from lantern.shell import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lantern.core.scenes import Scene
    from lantern.shell.director import Director, Layer

_ENOUGH = 32 * 1024  # bytes


def room_maker(director: Director) -> Callable[[bool], None]:
    def make_room(with_code: bool) -> None:
        gc.collect()
        if gc.mem_free() < _ENOUGH:  # type: ignore[attr-defined]
            drop(director, with_code)
            gc.collect()

    return make_room


def drop(director: Director, with_code: bool) -> None:
    """Their code can go too, when whatever needs the room will be gone before they are drawn."""
    stage.transition()
    stage.scroller = None
    layers = director.layers
    for layer, scene in zip(layers, director.game.scenes):
        if not isinstance(layer.view, _Dropped):
            layer.view = _Dropped(layers, layer, scene)
    for layer in reversed(layers if with_code else ()):
        names = [n for n in modules.since(layer.before) if ".views." in n or ".gfx." in n]
        layer.view.names += tuple(names)  # type: ignore[attr-defined]
        modules.unload_all(names)


class _Dropped:
    """Stands in for a view, until that is needed."""

    def __init__(self, layers: list[Layer], layer: Layer, scene: Scene) -> None:
        self._layers, self._layer, self._scene = layers, layer, scene
        self.names: tuple[str, ...] = ()  # of its modules that went too
        modules.empty(layer.view)
        while len(layer.screen):
            layer.screen.pop()

    def draw(self) -> None:
        layer, scene = self._layer, self._scene
        for above in self._layers[self._layers.index(layer) + 1 :]:
            above.before += self.names  # or they would leave with that one
        stage.redraw()
        gc.collect()
        layer.view = find(scene.game, "views", scene.name)(layer.screen, scene)
        layer.view.draw()

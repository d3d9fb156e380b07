"""Let the views give up their memory. Each is built again when its scene is on top.

A save has it if it is the last, and a save or the pause menu if the heap is nearly full. So has the
board's compiler, in a copy of the source: that needs four times a file's size for a moment.
"""

from __future__ import annotations

import gc

from micropython import const

from lantern.core import unload
from lantern.core.scenes import find
from lantern.gfx import stage
from lantern.shell import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from lantern.core.scenes import Scene
    from lantern.shell.director import Director, Layer

_LEAST = const(16 * 1024)  # free, for the pause menu or for a save


def room_maker(director: Director) -> Callable[[int], None]:
    def make_room(kilobytes: int) -> None:
        for with_code in (False, True):
            if gc.mem_free() < kilobytes * 1024:  # type: ignore[attr-defined]
                drop(director, with_code)
                gc.collect()

    return make_room


def lend(director: Director, is_last: bool) -> None:
    """Make room for a save or the pause menu. In play it spares the lower views if it can."""
    top = director.layers[-1]
    if is_last:
        drop(director, True)
        rules = type(director.game).__module__
        modules.unload_all([rules[: rules.rfind(".")] + ".view"])  # it may hold the largest art
        unload(__name__)  # if the save fails play goes on, so no scene may empty this module
        return
    if not isinstance(top.view, _Dropped):
        top.view = _Dropped(top, director.game.scene)
        if top.is_popup:
            _unload_views(top)
            gc.collect()
    if top.is_popup and gc.mem_free() < _LEAST:  # type: ignore[attr-defined]
        drop(director, True)
        unload(__name__)  # the lower views need it for longer than the top scene stays


def drop(director: Director, with_code: bool) -> None:
    stage.transition()
    stage.scroller = None
    layers = director.layers
    for layer, scene in zip(layers, director.game.scenes):
        if not isinstance(layer.view, _Dropped):
            layer.view = _Dropped(layer, scene)
    if with_code and layers:
        unload("lantern.gfx.bmp")
        _unload_views(layers[0])


def _unload_views(layer: Layer) -> None:
    """Unload the code that draws that `layer` and those above it."""
    names = modules.since(layer.before)
    modules.unload_all([name for name in names if ".views." in name or ".gfx." in name])


class _Dropped:
    """Stands in for a view, until its scene is on top."""

    def __init__(self, layer: Layer, scene: Scene) -> None:
        self._layer, self._scene = layer, scene
        modules.empty(layer.view)
        while len(layer.screen):
            layer.screen.pop()

    def draw(self) -> None:
        layer, scene = self._layer, self._scene
        # The code of a scene above it lies in the gaps that its art has left.
        if scene.is_covered() or scene.game.wants_quit:
            return
        stage.redraw()
        gc.collect()
        layer.view = find(scene.game, "views", scene.name)(layer.screen, scene)
        layer.view.draw()
        if stage.scroller:  # as after any pop-up
            world: Any = stage.scroller.world
            world.lay_out()
            world.rest()

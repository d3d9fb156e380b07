"""The view of a game of scenes: it changes them between ticks, and draws those in sight.

A change always goes in one order: drop the view, drop the scene, unload what they brought in,
collect, import, build, draw. A pop-up that takes another's place inherits the engine's modules, as
it most likely needs the same.
"""

from __future__ import annotations

import gc

from displayio import Group

from lantern.core import scenes
from lantern.gfx import stage
from lantern.shell import modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from lantern.gfx.text import Text
    from lantern.shell.console import Console, View


class Layer:
    """A scene's place on the stage."""

    def __init__(self, before: tuple[str, ...], screen: Group, is_popup: bool, view: View) -> None:
        self.before = before  # the modules that were there before the scene's
        self.screen, self.is_popup = screen, is_popup
        self.view = view


class Director:
    """`find(game, folder, name)` gives the class of a scene or of its view."""

    def __init__(
        self,
        console: Console,
        game: scenes.SceneRules,
        find: Callable[[scenes.SceneRules, str, str], Any] = scenes.find,
    ) -> None:
        self.console, self.game = console, game
        self._find = find
        self.layers: list[Layer] = []
        self._lowest = 0  # the first that is in sight

    def draw(self) -> None:
        game, layers = self.game, self.layers
        before = None
        while game.changes:
            how, name, details = game.changes.pop(0)
            if count := scenes.leaving(game, how):
                swaps = how == "pop" and bool(game.changes) and game.changes[0][0] == "push"
                # Details may lead back to a scene that leaves.
                is_spent = not (details or any([change[2] for change in game.changes]))
                before = self._leave(count, swaps, is_spent)
            if not name:
                scenes.resume(game)
                continue
            self._enter(how == "push", name, details, before)
            before = None
        for index in range(self._lowest, len(layers)):
            layers[index].view.draw()

    def _leave(self, count: int, swaps: bool, is_spent: bool) -> tuple[str, ...] | None:
        """If it `swaps`, return the modules that were there before the scene that left."""
        layers = self.layers
        before, took_the_screen = layers[-count].before, not layers[self._lowest].is_popup
        for _ in range(count):
            screen = layers[-1].screen
            stage.close_popup(screen)
            while len(screen):
                screen.pop()
            modules.empty(layers[-1].view)
            modules.empty(layers.pop())
            if is_spent:
                modules.empty(self.game.scene)
            scenes.drop(self.game)
        names = modules.since(before)
        modules.unload_all([name for name in names if not (swaps and name.startswith("lantern."))])
        if self._lowest >= len(layers) and took_the_screen:
            self._lowest = max([0] + [i for i in range(len(layers)) if not layers[i].is_popup])
            stage.put_up(layers[self._lowest].screen if layers else None)
            for layer in layers[self._lowest + 1 :]:
                stage.open_popup(layer.screen)
        return before if swaps else None

    def _enter(
        self, pushed: bool, name: str, details: tuple[object, ...], before: tuple[str, ...] | None
    ) -> None:
        game, console = self.game, self.console
        if console.game or not console.name:  # nothing can make way for a game's first scene
            console.make_room(17, 28)
        before = before or modules.present()
        make_scene = self._find(game, "scenes", name)
        with modules.Passing():
            scenes.add(game, name, make_scene(game, *details))
        work, bar = game.scene.prepare(), None
        if work:
            console.preparing = True
            with modules.Passing():
                from lantern.shell import progress

                bar = progress.work_through(work)
            work = None
            gc.collect()
        make_view = self._find(game, "views", name)
        is_popup = pushed and not (bar or getattr(make_view, "WHOLE_SCREEN", False))
        if bar:  # it stays on show while the view is built, which is slow too
            _fill(bar, 22)
            screen = Group()
            view = make_view(screen, game.scene)
            _fill(bar, 25)
            console.preparing = False
            stage.put_up(screen)
        else:
            screen = stage.open_popup() if is_popup else stage.put_up(None)
            view = make_view(screen, game.scene)
        if not is_popup:
            self._lowest = len(self.layers)
        self.layers.append(Layer(before, screen, is_popup, view))


def _fill(bar: Text, cells: int) -> None:
    bar.write(b"\x1f" * cells, 2, 2, True)
    stage.display.refresh()

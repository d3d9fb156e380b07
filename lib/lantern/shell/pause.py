"""The console's own scenes over a game. The pause menu is one file, so that it opens soon."""

from __future__ import annotations

from lantern.core.menu import BACK, WAITING, Menu
from lantern.core.pad import START
from lantern.core.scenes import Scene, SceneRules
from lantern.gfx.boxes import MenuBox
from lantern.gfx.text import PLAIN
from lantern.shell.levels import adjust_levels, show_levels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import Group

    from lantern.core.pad import Pad
    from lantern.core.rules import Rules
    from lantern.shell.console import Console

_OWN = ("Controls", "Volume", "Brightness", "Quit to launcher")


class Pause(SceneRules):
    """It opens with the scene of that name. `entry` is the game's own line, if one was chosen."""

    def __init__(self, console: Console, scene: str) -> None:
        assert console.game
        super().__init__(console.game.rng, "")  # which it never rolls
        self.console, self.paused = console, console.game
        self.tune = console.speaker.tune
        self.entry = ""
        self.push(scene, console)


def find(pause: SceneRules, folder: str, name: str) -> Any:
    if name == "menu":
        return PauseMenu if folder == "scenes" else PauseMenuView
    from lantern.shell import notices

    return notices.SCENES[name] if folder == "scenes" else notices.MessageView


class PauseMenu(Scene):
    game: Pause

    def __init__(self, game: Pause, console: Console) -> None:
        super().__init__(game)
        self._entries = game.paused.pause_entries()
        self._controls = 1 + len(self._entries)  # the place of the first of the console's lines
        self._levels = console.settings.volume, console.settings.brightness
        self.menu = Menu(("Resume",) + self._entries + _OWN)
        show_levels(console, self.menu, self._controls + 1)
        console.strip.set(b"START resume", True)
        game.emit("select")

    def step(self, pad: Pad) -> None:
        game = self.game
        choice = self.menu.step(pad, game)
        if pad.pressed & START:
            game.emit("back")
            self._close(BACK)
        elif adjust_levels(game.console, self.menu, self._controls + 1, game):
            return
        elif choice == self._controls:
            game.emit("select")
            game.push("controls", game.console)
        elif choice == len(self.menu.items) - 1 and _is_in_round(game.paused):
            game.emit("select")
            game.push("quit", game.console, self._close)
        elif choice != WAITING:
            self._close(choice)

    def _close(self, choice: int = 255) -> None:
        """By default it quits. The question calls this itself, as no level of calls is spare."""
        game, console = self.game, self.game.console
        settings = console.settings
        settings.changed |= self._levels != (settings.volume, settings.brightness)
        game.pop()
        game.wants_quit = True
        console.strip.set(b"START menu", False)
        if choice != BACK:
            game.emit("select")
        if 0 < choice < self._controls:
            game.entry = self._entries[choice - 1]
        if choice > self._controls:
            game.paused.wants_quit = True


def _is_in_round(game: Rules) -> bool:
    scenes = game.scenes if isinstance(game, SceneRules) else ()
    return bool(game.in_round) or any([scene.in_round for scene in scenes])


class PauseMenuView:
    def __init__(self, screen: Group, scene: PauseMenu) -> None:
        self._screen, self._scene = screen, scene
        rows, hint = min(len(scene.menu.items), 11), b"\a Choose  \b Back"
        self._box = MenuBox(screen, scene.menu, 25, 52 - rows * 4, 20, rows, PLAIN, b"Paused", hint)

    def draw(self) -> None:
        if self._screen.hidden != self._scene.is_covered():
            self._screen.hidden = self._scene.is_covered()
        self._box.draw()

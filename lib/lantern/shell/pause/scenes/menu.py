"""The pause menu."""

from lantern.core import menu
from lantern.core.pad import START, Pad
from lantern.core.scenes import Scene
from lantern.shell import modules
from lantern.shell.levels import adjust_levels, show_levels

from ..rules import Pause

_OWN = ("Controls", "Volume", "Brightness", "Quit to launcher")


class Menu(Scene):
    game: Pause

    def __init__(self, game: Pause) -> None:
        super().__init__(game)
        self._entries = game.paused.pause_entries()
        self._controls = 1 + len(self._entries)  # the place of the first of the console's lines
        self._levels = game.console.settings.volume, game.console.settings.brightness
        self.menu = menu.Menu(("Resume",) + self._entries + _OWN)
        show_levels(game.console, self.menu, self._controls + 1)
        game.console.strip.set(b"START resume", True)
        game.emit("select")

    def step(self, pad: Pad) -> None:
        game = self.game
        choice = self.menu.step(pad, game)
        if pad.pressed & START:
            game.emit("back")
            self._close(menu.BACK)
        elif adjust_levels(game.console, self.menu, self._controls + 1, game):
            return
        elif choice == self._controls:
            game.emit("select")
            game.push("controls")
        elif choice != menu.WAITING:
            self._close(choice)

    def _close(self, choice: int) -> None:
        game, console = self.game, self.game.console
        settings = console.settings
        settings.changed |= self._levels != (settings.volume, settings.brightness)
        game.pop()
        game.wants_quit = True
        console.strip.set(b"START menu", False)
        if choice != menu.BACK:
            game.emit("select")
        if 0 < choice < self._controls:
            game.entry = self._entries[choice - 1]
        if choice > self._controls:
            game.paused.wants_quit = True
        elif settings.changed:
            with modules.Passing():
                from lantern.shell.saving import store

                store(console)

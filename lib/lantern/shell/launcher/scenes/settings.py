"""Settings: volume, brightness, saves, scrolling, the frame rate and the hardware check."""

from micropython import const

from lantern import hw
from lantern.core.menu import BACK, Menu
from lantern.core.pad import LEFT, RIGHT, A, Pad
from lantern.core.scenes import Scene
from lantern.shell import setup
from lantern.shell.levels import adjust_levels, show_levels
from lantern.shell.saving import store

from ..rules import Launcher

_VOLUME = const(0)
_SAVES = const(2)
_SCROLLING = const(3)
_RATE = const(4)


class Settings(Scene):
    game: Launcher
    tune = "launcher"

    def __init__(self, game: Launcher) -> None:
        super().__init__(game)
        self._before = self._levels()
        self._can_scroll = setup.can_scroll(game.profile)
        self.menu = Menu(
            (
                "Volume",
                "Brightness",
                "Saves",
                "Smooth scrolling",
                "Show frame rate",
                "Hardware check",
            )
        )
        show_levels(game.console, self.menu, _VOLUME)
        self._show_switches()

    def step(self, pad: Pad) -> None:
        game, console = self.game, self.game.console
        choice = self.menu.step(pad, game)
        adjust_levels(console, self.menu, _VOLUME, game)
        if self.menu.index == _SCROLLING and pad.pressed & (LEFT | RIGHT | A):
            console.settings.scrolls ^= self._can_scroll
            game.emit("move" if self._can_scroll else "deny")
            self._show_switches()
        elif self.menu.index == _RATE and pad.pressed & (LEFT | RIGHT | A):
            console.settings.shows_rate ^= True
            game.emit("move")
            self._show_switches()
        elif choice >= _SAVES:
            game.emit("select")
            game.push("saves" if choice == _SAVES else "check")
        elif choice == BACK:
            game.go("games")
            if self._levels() != self._before:
                console.settings.changed = True
                store(console)
            if hw.holds_drive:
                console.leave()  # no game can be started from a VM that has the save file open

    def _levels(self) -> tuple[int, ...]:
        settings = self.game.console.settings
        return settings.volume, settings.brightness, settings.scrolls, settings.shows_rate

    def _show_switches(self) -> None:
        settings = self.game.console.settings
        self.menu.note(_RATE, b"on" if settings.shows_rate else b"off")
        state = b"on" if settings.scrolls else b"off"
        self.menu.note(_SCROLLING, state if self._can_scroll else b"not here")

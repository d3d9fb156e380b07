"""Settings: volume, brightness, saves, the picture, the frame rate and the hardware check."""

from micropython import const

from lantern import hw
from lantern.core.menu import BACK, Menu
from lantern.core.pad import LEFT, RIGHT, A, Pad
from lantern.core.scenes import Scene
from lantern.gfx import stage
from lantern.shell import canvas
from lantern.shell.levels import adjust_levels, show_levels

from .. import records  # noqa: F401 - Saves then opens within its budget
from ..rules import Launcher

_VOLUME = const(0)
_SAVES = const(2)
_PICTURE = const(3)  # only where the screen is large enough for a choice


class Settings(Scene):
    game: Launcher
    tune = "launcher"

    def __init__(self, game: Launcher) -> None:
        super().__init__(game)
        self._before = self._levels()
        rows = ["Volume", "Brightness", "Saves", "Picture", "Smooth scrolling"]
        rows += ["Show frame rate", "Hardware check"]
        self._has_sizes = canvas.largest_scale(game.profile.table) > 1
        if not self._has_sizes:
            del rows[_PICTURE]
        self._scrolling, self._rate = rows.index("Smooth scrolling"), rows.index("Show frame rate")
        self.menu = Menu(rows)
        show_levels(game.console, self.menu, _VOLUME)
        self._show_choices()

    def step(self, pad: Pad) -> None:
        game, console = self.game, self.game.console
        choice = self.menu.step(pad, game)
        adjust_levels(console, self.menu, _VOLUME, game)
        if self.menu.index == self._scrolling and pad.pressed & (LEFT | RIGHT | A):
            console.settings.scrolls ^= self._can_scroll
            game.emit("move" if self._can_scroll else "deny")
            self._show_choices()
        elif self.menu.index == self._rate and pad.pressed & (LEFT | RIGHT | A):
            console.settings.shows_rate ^= True
            game.emit("move")
            self._show_choices()
        elif self.menu.index == _PICTURE and pad.pressed & (LEFT | RIGHT | A):
            console.settings.canvas = canvas.LARGE if self._is_sharp else canvas.SHARP
            game.emit("move")
            self._show_choices()
        elif choice >= _SAVES:
            game.emit("select")
            game.push("saves" if choice == _SAVES else "check")
        elif choice == BACK:
            game.go("games")
            if self._levels() != self._before:
                from lantern.shell.saving import store

                console.settings.changed = True
                if store(console) and self._is_sharp != (stage.root.scale == 1):
                    console.leave()  # the screen is laid out when a program starts
            if hw.holds_drive:
                console.leave()  # no game can be started from a VM that has the save file open

    def _levels(self) -> tuple[int, ...]:
        settings = self.game.console.settings
        return (
            settings.volume,
            settings.brightness,
            settings.scrolls,
            settings.shows_rate,
            settings.canvas,
        )

    def _show_choices(self) -> None:
        settings, profile = self.game.console.settings, self.game.profile
        self._is_sharp = canvas.is_sharp(profile.table, settings.canvas)
        if self._has_sizes:
            self.menu.note(_PICTURE, b"sharp" if self._is_sharp else b"large")
        self._can_scroll = self._is_sharp and profile.corner is not None
        state = b"on" if settings.scrolls else b"off"
        if not self._can_scroll:
            state = b"if sharp" if profile.corner else b"not here"
        self.menu.note(self._scrolling, state)
        self.menu.note(self._rate, b"on" if settings.shows_rate else b"off")

"""The console around the games. A game's `main.py` calls `play`.

It runs in a fresh VM. Imports wait until they are needed, so that a splash screen comes
early, and so that the code which only sets things up can be freed before a game is compiled.
"""

from __future__ import annotations

import gc
import sys

import board
import supervisor

from lantern import hw
from lantern.core import load, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.shell.console import Console

SETTINGS = b"."  # the name of the console's own record, which no game's folder can have
SETTINGS_VERSION = 1
BACKLIGHT = (0.03, 0.1, 0.25, 0.45, 0.7, 1.0)  # 0 is for an idle console, then brightness 1 to 5

_SETUP = ("shell.splash", "shell.boot", "hw.profile", "core.notation")

_display = board.DISPLAY  # type: ignore[attr-defined]
running: Console | None = None  # this VM's console, for the REPL and the simulator to look at


def set_backlight(level: float) -> None:
    """Set the backlight from 0 to 1, if the board has one."""
    try:
        _display.brightness = level
    except RuntimeError:
        pass


def play(main_file: str) -> None:
    """Run the game whose `main.py` this is."""
    _display.auto_refresh = False
    supervisor.runtime.autoreload = False
    try:
        console = start(main_file.split("/")[-2])
        session = load("lantern.shell.session")
        make_view = load("lantern.shell.loader").load_game(console)
        _discard("shell.loader")
        session.run(console, make_view)
    except (Exception, KeyboardInterrupt) as error:
        supervisor.runtime.autoreload = True
        set_backlight(1)
        if not (running and hw.holds_drive and isinstance(error, Exception)):
            raise
        # Ending this VM would close the save file, so the crash screen is shown from here.
        running.game = None
        for module in sorted(sys.modules, reverse=True):
            if module.startswith("games"):
                unload(module)
        sys.modules["lantern.gfx.stage"].show()
        from lantern.shell import crash

        crash.halt(running, error)


def _discard(name: str) -> None:
    # Emptied, since any stale word on the stack can keep a module from the collector.
    sys.modules["lantern." + name].__dict__.clear()
    unload("lantern." + name)


def start(game: str, after_splash: Any = None) -> Console:
    """Set up the console for a game, or with "" for the launcher."""
    global running
    from lantern.shell import splash

    saves, settings = splash.show()
    if after_splash:
        after_splash()
    from lantern.shell import boot

    running = boot.start(saves, settings, game)
    for name in _SETUP:
        _discard(name)
    del globals()["start"], globals()["_SETUP"]
    gc.collect()
    return running

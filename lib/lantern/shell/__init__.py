"""The console around the games. `code.py` calls `launch`, and a game's `main.py` calls `play`.

Each runs in a fresh VM. Imports wait until they are needed, so that a splash screen comes
early, and so that the code which only sets things up can be freed before a game is compiled.
"""

from __future__ import annotations

import gc
import sys

import board
import supervisor

from lantern.core import unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.shell.console import Console

SETTINGS = b"."  # the name of the console's own record, which no game's folder can have
SETTINGS_VERSION = 1
BACKLIGHT = (0.03, 0.1, 0.25, 0.45, 0.7, 1.0)  # 0 is for an idle console, then brightness 1 to 5

_SETUP = ("shell.splash", "shell.boot", "hw.diagnose", "hw.profile", "core.notation")

_display = board.DISPLAY  # type: ignore[attr-defined]
running: Console | None = None  # this VM's console, for the REPL and the simulator to look at


def set_backlight(level: float) -> None:
    """Set the backlight from 0 to 1, if the board has one."""
    try:
        _display.brightness = level
    except RuntimeError:
        pass


def launch() -> None:
    """Run the launcher."""
    _display.auto_refresh = False
    supervisor.runtime.autoreload = True
    # A game that fails ends its VM, and the supervisor starts this one with the traceback.
    failure = supervisor.get_previous_traceback() or ""
    if "code.py" in failure:  # another program's, from before Lantern was installed
        failure = ""
    try:
        if "KeyboardInterrupt" not in failure:
            console = _start("")
            from lantern.shell.launcher import Launcher

            Launcher(console, failure).run()
    except KeyboardInterrupt:
        pass
    except Exception as error:
        set_backlight(1)  # first, in case the crash screen itself is what is broken
        from lantern.shell import crash

        crash.halt(running, error)
    set_backlight(1)
    print("Lantern stopped.")


def play(main_file: str) -> None:
    """Run the game whose `main.py` this is."""
    _display.auto_refresh = False
    supervisor.runtime.autoreload = False
    try:
        console = _start(main_file.split("/")[-2])
        from lantern.shell.session import Session

        Session(console).run()
    except (Exception, KeyboardInterrupt) as error:
        supervisor.runtime.autoreload = True
        set_backlight(1)
        if not (running and running.saves.holds_drive and isinstance(error, Exception)):
            raise
        # Ending this VM would close the save file, so the crash screen is shown from here.
        running.game = None
        for module in sorted(sys.modules, reverse=True):
            if module.startswith("games"):
                unload(module)
        sys.modules["lantern.gfx.stage"].show()
        from lantern.shell import crash

        crash.halt(running, error)


def _start(game: str) -> Console:
    global running
    from lantern.shell import splash

    saves, settings = splash.show()
    if not game:
        try:  # the largest file of all, compiled while the heap is emptiest
            import adafruit_display_text.label  # noqa: F401
        except ImportError:
            pass
        from lantern.hw import diagnose

        diagnose.check()
    from lantern.shell import boot

    running = boot.start(saves, settings, game)
    for module in _SETUP:
        unload("lantern." + module)
    del splash, boot
    gc.collect()
    return running

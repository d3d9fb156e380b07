"""What reaches into a running Lantern. `modules` is that VM's `sys.modules`.

It runs on CPython and on MicroPython, and the emulator sends single functions to the board.
A drive may hold the first release, which kept some things in other places.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Modules = dict[str, Any]

# What a question can let go of, in a heap that the scroller has filled.
SPARE = "lantern.gfx.stage", "scroller", ("ring", "cache")


def console_of(modules: Modules) -> Any:
    """Return the console, or None until there is one."""
    running = getattr(modules.get("lantern.shell.console"), "running", None)
    return running() if running else getattr(modules.get("lantern.shell"), "running", None)


def status(console: Any) -> tuple[str, int, bool]:
    """Return the game's name, or "" in the launcher, its rate, and whether it has started."""
    return console.name, console.rate, console.game is not None


def game_of(console: Any) -> Any:
    """Return the rules of the game that has started, or None."""
    return console and console.game


def is_preparing(console: Any) -> bool:
    """Whether a progress bar is on show. The game's state is then between two ticks."""
    return getattr(console, "preparing", False)


def in_transition(modules: Modules) -> bool:
    return getattr(modules.get("lantern.gfx.stage"), "in_transition", False)


def font(modules: Modules) -> Any:
    """Return the Bitmap that all of the console's text is drawn from."""
    return modules["lantern.gfx.text"].FONT.bitmap


def saves_as_read(modules: Modules) -> bytes | None:
    """Return the save archive as this VM read it, or None if this is not the moment."""
    if "lantern.shell.splash" in modules and "lantern.gfx.sprites" in modules:
        return bytes(memoryview(modules["lantern.gfx.sprites"].SHARED))
    memory = getattr(console_of(modules), "save_memory", None)
    return bytes(memory) if memory else None


def saves_too_new(modules: Modules) -> bool:
    return bool(modules["lantern.hw"].saves_too_new)


def ask_to_quit(console: Any) -> None:
    """Make the game save and leave, as soon as nothing of the console's lies over it."""
    console.game.wants_quit = True


def draw_this_tick(console: Any) -> None:
    """Make the console draw after this tick, however late it is."""
    console.clock.skipped = console.clock._skipped = 99


def make_room(modules: Modules, console: Any) -> None:
    """Free what a checksum does not need. The emulator puts all memory back afterwards."""
    speaker = console.speaker
    speaker.effects = speaker.tunes = speaker.notes = speaker.buffer = None
    stage = modules["lantern.gfx.stage"]
    console.save_memory = stage.spare = None
    if stage.scroller:
        stage.scroller.stop()


def catch_loop(signal: Callable[[Any], BaseException]) -> None:
    """Make the next program raise `signal(loop)` where its `while` would call `loop.frame()`."""
    kind = __import__("lantern.shell.loop", None, None, ["Loop"]).Loop
    frame = kind.frame

    def instead(loop: Any) -> None:
        kind.frame = frame
        raise signal(loop)

    kind.frame = instead


def save_now(loop: Any) -> None:
    """Save the game and the settings, in a frame that has no tick."""
    if not loop.console.save_problem:
        loop.console.settings.changed |= loop.rules is not loop.game  # the pause menu is open
        loop.game.wants_save, loop.shown = True, False
        loop.frame()


def crash_summary(report: str) -> tuple[str, str]:
    """Return a traceback's error and its place, as the console's crash screen gives them."""
    found: tuple[str, str] = __import__("lantern.shell.crash", None, None, ["_"]).summary(report)
    return found


class Tap:
    """Steps in between the console and its button driver. `read(driver)` gives the buttons."""

    def __init__(self, console: Any, read: Callable[[Any], int]) -> None:
        self._driver, self._read = console.buttons, read
        self.axes = console.buttons.axes
        console.buttons = self

    def read(self) -> int:
        return self._read(self._driver)

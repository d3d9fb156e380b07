"""The crash screen: what failed, and in which file and line."""

from __future__ import annotations

import time
import traceback

from lantern.core.pad import START, A, B, Pad
from lantern.core.rng import Random
from lantern.core.rules import Rules
from lantern.core.words import wrap
from lantern.gfx import stage
from lantern.gfx.boxes import caption
from lantern.gfx.text import Text, style
from lantern.shell import loop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.shell.console import Console


class _Waiting(Rules):
    """The rules and the view of a screen that waits for a button."""

    def step(self, pad: Pad) -> None:
        self.wants_quit = pad.pressed & (A | B | START) != 0

    def draw(self) -> None:
        """Nothing on it moves."""


def summary(report: str) -> tuple[str, str]:
    """Return a traceback's error, and its deepest place in a game or else anywhere."""
    error = place = ""
    for line in report.split("\n"):
        if line.startswith("Traceback"):
            place = ""
        elif line.startswith('  File "'):
            error = ""
            _, path, rest = line.split('"', 2)
            if "games/" in path or "games/" not in place:
                # Lantern's own compiled files have no line numbers, so the function is named.
                unknown = path.startswith("/lib/lantern/") or rest.startswith(", line 1,")
                part = -1 if unknown and path.endswith(".mpy") else 1
                place = path.lstrip("/").replace(".mpy", ".py") + rest.rstrip().split(",")[part]
        elif line:
            error += line + " "
    if error.startswith("ValueError: /"):  # it names the file to blame, and that is no code
        place = ""
    return error.strip(), place


def show(console: Console | None, title: str, report: str) -> None:
    """Show a traceback until a button is pressed, or for good if there are no buttons yet."""
    error, place = summary(report)
    if ".mpy" in error:
        error += ". Run lantern deploy again."
    text = Text(stage.show(), 0, 8, 30, 12, style(0x301020, 0xF8F0E0, 0xF89868), True)
    caption(text, b"Stopped", b"\a Launcher" if console else b"Fix the file to restart")
    text.write(title, 0, 0, True)
    where = wrap(place, 30)[:2] if console else []
    lines = wrap(error, 30)[: 9 - len(where)] + [b""] + where
    for row in range(len(lines)):
        text.write(lines[row], 0, row + 2, row >= len(lines) - len(where))
    if console:
        waiting = _Waiting(Random(0), "")
        frames = loop.Loop(console, waiting, waiting)
        while frames.frame():
            pass
        return
    while True:  # auto-reload restarts the console when the file is saved
        stage.display.refresh()
        time.sleep(0.1)


def halt(console: Console | None, error: BaseException) -> None:
    """Report an error on the serial port and on the screen, then start the launcher afresh."""
    if not stage.display:  # CircuitPython prints it, and waits for the file to be mended
        raise error
    traceback.print_exception(error)
    show(
        console, console.title if console else "Lantern", "".join(traceback.format_exception(error))
    )
    if console:
        console.leave()

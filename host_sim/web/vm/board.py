"""A PyGamer on a USB cable, whose supervisor is the page. Its clock is virtual."""

from __future__ import annotations

import builtins
import io
import json
import os
import sys

from host_sim.circuitpython import NAMES, _machine, board, busdisplay
from host_sim.probe import firmware
from host_sim.web.vm import cast, saves, screen, sound, tape

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_FONT = "/host/terminal_font.bin"


class _Main:
    """Stands in for the module `__main__`, which each VM has anew."""


class _Looping(BaseException):
    """The program has started, and would now call its loop's `frame` for ever."""


class _Reported(BaseException):
    """The program has printed a traceback, and would now show its own crash screen."""


class _Drive:
    listdir = staticmethod(os.listdir)
    stat = staticmethod(os.stat)
    open = staticmethod(open)

    def sync(self) -> None:
        """Saves go to nvm, as they do on any board with a cable."""


class _Gc:
    """Reports an empty heap with room for any game's sound. The runtime collects by itself."""

    def __init__(self, machine: _machine.Machine) -> None:
        self.collect = self.enable = self.disable = machine.collect
        self.mem_free = lambda: 1 << 20
        self.mem_alloc = lambda: 0


class Board(_machine.Machine):
    """`revisions` is JSON: those of the games in the page, by name."""

    def __init__(self, page: Any, revisions: str) -> None:
        self._page = page
        self._revisions = json.loads(revisions)
        self.loop: Any = None
        self._tape: tape.Tape | None = None
        self._ticks = self._remainder = 0
        super().__init__("pygamer", usb=True)
        _machine.machine = self
        self.panel = screen.Panel(page, self.spec.width, self.spec.height)
        self.painter = screen.Painter(page)
        self.mixer = sound.Mixer(page)
        self.nvm = saves.Saves(page, sorted(self._revisions))
        self.drive = _Drive()
        cast.install()
        modules: Any = sys.modules
        stand_ins = {n: __import__("host_sim.circuitpython." + n, None, None, ["_"]) for n in NAMES}
        modules.update({n: stand_ins[n] for n in NAMES if n not in self.spec.lacks})
        modules["gc"] = _Gc(self)
        self._built_in = {name for name in modules if not name.startswith("lantern")}
        sys.path[:] = ["", "/lib", ".frozen"]

    # What the page calls.

    def start(self, game: str) -> None:
        """Switch on: straight into a game, or with "" into the launcher."""
        self.power_on()
        self._supervise(lambda: self._boot("/games/%s/main.py" % game if game else "/code.py"))

    def frame(self, held: int, ticks: int) -> int:
        """Let the time of so many ticks pass, and run a frame. Return how many ticks it ran."""
        self.set_buttons(held)
        passed, self._remainder = divmod(self._remainder + ticks * 1000, self._rate)
        self.ms += passed
        self._ticks = 0
        self._supervise(self.loop.frame)
        return self._ticks

    def save(self) -> None:
        """Save the game and the settings, unless nobody has played here or another tab has."""
        if self.loop and self._played and not self.nvm.is_stale():
            self._supervise(lambda: firmware.save_now(self.loop))

    def recording(self) -> str | None:
        """Return the recording of the game that runs or has crashed, if there is one."""
        return self._tape.text() if self._tape else None

    # The supervisor.

    def _supervise(self, work: Callable[[], object]) -> None:
        try:
            work()
            self.mixer.follow()
        except (_machine.Reload, _machine.Reset):
            self._supervise(lambda: self._boot(self.next_file or "/code.py"))
        except _Reported as reported:
            self._crash(reported.args[0])
        except BaseException as error:
            self._crash(self.format_exception(error))

    def _boot(self, main_file: str) -> None:
        """Run a program in what is to it a fresh VM, up to its first picture."""
        self.new_vm()
        self.mixer.silence()
        self.loop = self.next_file = None
        self._played, self._ticks = False, 0
        for name in list(sys.modules):
            if name not in self._built_in:
                del sys.modules[name]
        sys.modules["__main__"] = _Main()  # type: ignore[assignment]
        self.display = busdisplay.as_found()
        for name, value in board.names().items():
            setattr(board, name, value)
        game = main_file.split("/")[2] if main_file.startswith("/games/") else ""
        self.seed = self._page.starting(game)
        save = self.nvm.begin(game)
        self._tape = tape.Tape(game, self._revisions[game], self.seed, save) if game else None
        try:
            firmware.catch_loop(_Looping)
            builtins.execfile(main_file, {"__name__": "__main__", "__file__": main_file})  # type: ignore[attr-defined]
            raise RuntimeError(main_file[1:] + " ended without calling play(__file__)")
        except _Looping as looping:
            self.loop = looping.args[0]
        console = firmware.console_of(sys.modules)
        firmware.Tap(console, self._tick)
        self._rate = firmware.status(console)[1]
        self.loop.frame()
        self._page.started(self._rate)

    def _tick(self, buttons: Any) -> int:
        held: int = buttons.read()
        self._ticks += 1
        self._played |= held != 0
        if self._tape:
            self._tape.buttons.append(held)
        return held

    def _crash(self, report: str) -> None:
        self.loop = None
        self.mixer.silence()
        lines = [line for line in report.split("\n") if not line.startswith('  File "/host/')]
        report = "\n".join(lines)
        self._page.crashed(report, *firmware.crash_summary(report))

    # What the stand-ins call.

    def sleep(self, seconds: float) -> None:
        self.ms += round(seconds * 1000)

    def refresh(self) -> None:
        self.panel.refresh(self.display)
        self._page.light(self.brightness)

    def write_pixels(self, x1: int, y1: int, x2: int, y2: int, data: Any) -> None:
        self.panel.write(x1, y1, x2, y2, data)

    def format_exception(self, error: BaseException) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)  # type: ignore[attr-defined]
        return text.getvalue()

    def report(self, text: str) -> None:
        raise _Reported(text)

    def terminal_glyphs(self, atlas: Any) -> None:
        with open(_FONT, "rb") as file:
            self.painter.load(atlas, file.read(), 1, True, 1, False)

"""Lantern on the emulated board: start a game from the launcher, press its buttons, read its state.

Nothing is added to the drive or changed on it for this.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from host_sim.deploy.contents import Files
from host_sim.device.flash import SAVE_FILE, SAVE_FILE_SIZE
from host_sim.device.layout import MAIN_FILES
from host_sim.device.mixer import Mixer
from host_sim.emulator import drive
from host_sim.emulator.board import NVM_SIZE, PyGamer
from host_sim.emulator.cpu import HZ, MS, Fault
from host_sim.emulator.firmware import Firmware
from host_sim.emulator.monitor import Monitor, Refresh
from host_sim.emulator.parts import HEIGHT, WIDTH
from host_sim.probe import questions
from host_sim.probe.firmware import SPARE
from host_sim.probe.recording import LINE_TICKS, Recording
from host_sim.screen.panel import Panel
from host_sim.screen.shown import STALL_NS
from lantern.core.pad import RIGHT, A
from lantern.core.rules import PLAYING

_FAILURE = "import supervisor\nanswer = supervisor.get_previous_traceback()"


class Console:
    """It looks enough like a Simulator for the window. `frames` counts the ticks that have run."""

    board_id = "pygamer"
    method = "emulated"
    mixer: Mixer | None = None  # it runs too slowly for sound
    neopixels: list[bytes] = []  # they are not emulated

    def __init__(
        self, firmware: Firmware, files: Files, nvm: bytes = b"", echo: bool = False
    ) -> None:
        self.is_lantern = any(path.startswith("lib/lantern/") for path in files)
        self.is_guest = not self.is_lantern
        if self.is_lantern:
            files = {SAVE_FILE[1:]: bytes(SAVE_FILE_SIZE)} | files
        self.board = PyGamer(firmware)
        self.board.flash.memory[:] = drive.with_files(drive.formatted(firmware), files)
        self.board.cpu.flash[-NVM_SIZE:] = nvm.ljust(NVM_SIZE, b"\xff")
        self.monitor = Monitor(self.board, self._refreshed, self._printed)
        self.panel = Panel(WIDTH, HEIGHT)
        self.on_refresh: Callable[[Refresh], None] = lambda refresh: None
        self.running = True
        self.serial = ""
        self.errors: list[str] = []
        self.cost: dict[str, int] = {}
        self.refreshes = self.frames = self.ticks = 0
        self.drawn = 0  # `frames` at the last picture. A late game runs several ticks for one
        self.started_ms: float | None = None  # when code.py was last opened
        self.lit_ms = 0.0  # when the latest VM first refreshed
        self.tick_ms = 0.0  # when the last tick began
        self.in_launcher = self.in_game = False
        self.game_name: str | None = None
        self.rate: int | None = None
        self.outcome = PLAYING
        self.played = bytearray()  # the buttons of each tick of the game
        self.checksums: dict[int, int] = {}  # by tick, as in a recording
        self.stops_at: int | None = None  # a frame that is drawn even if it is late
        self._script = b""
        self._held = 0
        self._echo = echo
        self._in_tick = self._new_vm = False
        self._traceback: list[str] = []
        self._watch_for_start(files)
        self.board.on_poll = self._stick_read
        if self.is_lantern:
            self.monitor.trap("get_into", self._keys_read)
            self.monitor.trap("print_exception", self._crashed)
            self.monitor.trap("set_next_code_file", self._leaving)
            self.monitor.trap("reset", self._leaving, like="reload")  # the board's, not a part's

    @property
    def ms(self) -> float:
        return self.board.cpu.now / MS

    @property
    def elapsed_ns(self) -> int:
        return self.board.cpu.now * 1_000_000 // MS

    @property
    def brightness(self) -> float:
        return self.board.backlight()

    def set_buttons(self, held: int) -> None:
        self._held = held
        self.board.hold(held)

    def want_costs(self, wanted: bool) -> None:
        """They are always known here."""

    def resume(self) -> None:
        """Run until the next refresh, or for a tenth of a second if none comes."""
        cpu, refreshes = self.board.cpu, self.refreshes
        # A program that leaves refreshing to the firmware has 60 frames a second.
        automatic = self.started_ms is not None and not (self.is_lantern or refreshes)
        try:
            if self.running:
                cpu.run_until(
                    cpu.now + HZ // (60 if automatic else 10), lambda: self.refreshes > refreshes
                )
        except Fault as fault:
            self.errors.append(f"the emulator: {fault}")
            self.running = False
        if automatic and not self.refreshes:
            self.drawn = self.frames = self.frames + 1
        self.panel.show(self.board.panel.rgb565(), self.board.panel.take_windows())

    def run_until(self, done: Callable[[], object]) -> bool:
        """Run until `done`, an error, or a long time with no tick. Return whether it was done."""
        frames, limit = self.frames, self.elapsed_ns + STALL_NS
        while not (done() or self.errors) and self.elapsed_ns < limit:
            self.resume()
            if self.frames != frames:
                frames, limit = self.frames, self.elapsed_ns + STALL_NS
        return bool(done())

    def launch(self, place: int, seed: int = 0, buttons: bytes = b"") -> None:
        """Start the game that is so many places right of the launcher's cursor.

        It gets that seed, and then one of `buttons` for each tick.
        """
        self.run_until(lambda: self.in_launcher)
        self._script = buttons
        self.board.entropy.extend(seed.to_bytes(4, "little"))  # os.urandom takes a word a byte
        self._press(0, *(RIGHT, 0) * place, A)
        if self.in_launcher:  # it calls the game broken, and offers to try it all the same
            self._press(0, A)
        self.set_buttons(0)
        if not (self.run_until(lambda: self.in_game) or self.errors):
            self.errors.append("the launcher, which did not start the game")
        self.drawn = self.frames = 0

    def reached_stop(self) -> bool:
        return self.stops_at is not None and self.drawn >= self.stops_at

    def state_crc(self) -> int | None:
        """Return the checksum of the game's state, as of the last tick at which it was read."""
        return self.checksums.get(self.ticks)

    def differs_from(self, tape: Recording) -> int | None:
        """Return the first tick at which the state was read and was not the recording's."""
        for tick, crc in self.checksums.items():
            if 0 < tick <= len(tape.buttons) and not tape.agrees(tick, crc):
                return tick
        ended_early = tape.compared and not self.in_game and self.ticks < len(tape.buttons)
        return self.ticks if ended_early else None

    def screenshot(self, path: Path | str, scale: int = 1) -> None:
        self.panel.screenshot(path, scale)

    def _press(self, *masks: int) -> None:
        first = self.frames
        for count, held in enumerate(masks, 1):
            self.set_buttons(held)
            self.run_until(partial(self._reached, first + count))

    def _reached(self, frames: int) -> bool:
        return self.frames >= frames

    def _watch_for_start(self, files: Files) -> None:
        source = next(files[name] for name in MAIN_FILES if name in files)
        memory = self.board.flash.memory
        for block in range(0, len(memory), 512):
            if source and memory.startswith(source[:512], block):
                self.board.flash.watched[block] = self._code_opened

    def _code_opened(self) -> None:
        self.started_ms = self.ms
        self._vm_ended()

    def _leaving(self) -> None:
        self._read_state()
        self._vm_ended()

    def _vm_ended(self) -> None:
        self.in_launcher = self.in_game = self._in_tick = False
        self._new_vm = True

    def _keys_read(self) -> None:
        if self._in_tick:
            return
        self._in_tick, self.tick_ms = True, self.ms
        if self.in_game:
            if self.ticks and self.ticks % LINE_TICKS == 0:
                self._read_state()
            self._press_for_next_tick()
            self.played.append(self._held)
            self.ticks += 1
            if self.frames + 1 == self.stops_at:
                self.monitor.repl.ask(questions.draw_this_tick(), undo=False)
        self.monitor.await_keys()

    def _stick_read(self) -> None:
        """A tick reads the keys and then the stick, so the next one's buttons can go down now."""
        if self._in_tick:
            self._in_tick = False
            self.frames += 1
            if self.in_game:
                self._press_for_next_tick()

    def _press_for_next_tick(self) -> None:
        if self._script and self.ticks <= len(self._script):
            self.set_buttons(self._script[self.ticks] if self.ticks < len(self._script) else 0)

    def _ask(self, *steps: str) -> Any:
        return self.monitor.repl.ask(*steps, spare=SPARE if self.in_game else None)

    def _read_state(self) -> None:
        if self.in_game and self.ticks not in self.checksums:
            try:
                answer = self._ask(*questions.outcome_and_checksum(linked=False))
            except Fault:
                answer = self._ask(*questions.outcome_and_checksum(linked=True))
            self.outcome, self.checksums[self.ticks] = answer

    def _refreshed(self, refresh: Refresh) -> None:
        self.refreshes += 1
        self.cost = {"frame": round(refresh.work_ms * 1e6)}
        if self._new_vm:
            self._new_vm, self.lit_ms = False, self.ms
            if not self.board.cpu.firmware.functions:  # or else the serial port has told
                for line in (self.monitor.repl.ask(_FAILURE) or "").splitlines():
                    self._printed(line)
        if not self.is_lantern:
            self.frames = self.refreshes
        elif refresh.silenced or self.frames == self.drawn:  # a change of screen, or a first one
            self._look_around()
            if self.in_game and self._ask(questions.is_preparing()):
                self.on_refresh(refresh)
                return
        if self.stops_at in (self.frames, 0):  # 0 is a game's first picture
            self._read_state()
        self.drawn = self.frames
        self.on_refresh(refresh)

    def _look_around(self) -> None:
        name, rate, playing = self._ask(questions.status()) or (None, None, False)
        if playing and not self.in_game:
            self.game_name, self.rate, self.ticks = name, rate, 0
            self.played, self.checksums = bytearray(), {}
        self.in_game, self.in_launcher = playing, name == ""

    def _crashed(self) -> None:
        self.in_game = False
        if not self.board.cpu.firmware.functions:
            self.errors.append("an exception, which is on the screen: an .elf gives its traceback")

    def _printed(self, line: str) -> None:
        if self._traceback or line.startswith("Traceback"):
            line = line.replace('.mpy", line', '.py", line')
            self._traceback.append(line)
            if len(self._traceback) > 1 and not line.startswith(" "):
                self.errors.append("\n".join(self._traceback) + "\n")
                self._traceback = []
        if line:
            self.serial += line + "\n"
            if self._echo:
                print(line)

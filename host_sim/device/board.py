"""A whole board on CPython: it runs any drive's code.py, a frame at a time, on a virtual clock."""

import sys
from typing import Any

from greenlet import GreenletExit, getcurrent, greenlet

from host_sim.budgets import CALL_DEPTH
from host_sim.circuitpython import _machine
from host_sim.circuitpython._described import spec_of
from host_sim.circuitpython._machine import Machine, Reload, Reset
from host_sim.circuitpython.audioio import DAC_RAMP
from host_sim.circuitpython.busdisplay import as_found
from host_sim.device import interpreter
from host_sim.device.chips import CHIPS, on_chip
from host_sim.device.drive import Drive
from host_sim.device.flash import Flash, Nvm, PowerCut
from host_sim.device.guest_drive import GuestDrive
from host_sim.device.layout import MAIN_FILES, Layout
from host_sim.device.load_cost import LoadCost
from host_sim.device.mixer import Mixer
from host_sim.device.python_cost import Meter
from host_sim.device.tables import table_of
from host_sim.guest import busdisplay
from host_sim.guest._parts import Parts
from host_sim.screen import painter, terminal_font
from host_sim.screen.cost import SEND, refresh_cost, row_cost
from host_sim.screen.panel import Panel

_MS = 1_000_000
_AUTO_REFRESH_MS = 16
_BOOT = "boot.py"
# What CircuitPython takes for itself on a PyGamer.
_RESET_NS = 1950 * _MS  # to start afresh, with its wait for safe mode and the panel's own delays
_NOTHING_PIXEL_NS = 250  # with the terminal hidden
_TERMINAL_PIXEL_NS = 2850  # it is drawn when a VM ends, and in the next one's first import
_INTERRUPTS = 0.014  # of all the time
_MAKING_SOUND = 0.023


class Board(Machine):
    """The program runs in a greenlet, which hands control back at every refresh.

    With `metered`, `cost` holds the modelled nanoseconds of the last frame, by function. With
    `device_speed` as well, that time passes on the board's clock. With `paced` it does too, but
    loading takes none: that is for a guest, whose speed may come only from how slow a board is.
    """

    method = "modelled"

    def __init__(
        self,
        layout: Layout,
        board_id: str = "pygamer",
        *,
        seed: int = 0,
        usb: bool = False,
        flash: Flash | None = None,
        metered: bool = False,
        device_speed: bool = False,
        paced: bool = False,
        sound: bool = False,
        echo: bool = False,
    ) -> None:
        self.table = table_of(layout, board_id)
        self.layout = layout
        self.flash = flash or Flash()
        self.meter = Meter() if metered or device_speed or paced else None
        self.prices_refresh = self.meter is not None  # the slow part of metering
        self.device_speed = device_speed or paced
        self.is_guest = not layout.has_lantern()
        self.parts: Parts | None = None  # a guest's
        self.booting = False
        self._paced = paced
        self._prices_loading = device_speed or not paced
        self.cost: dict[str, int] = {}
        self.main_file = ""
        self.serial = ""
        self.errors: list[str] = []  # every traceback so far
        self.refreshes = 0
        self.elapsed_ns = 0  # unlike `ms`, this runs on across resets
        self.running = False
        self.modules: dict[str, Any] = {}
        self._echo = echo
        self._prices: LoadCost | None = None
        self._program: greenlet | None = None
        self._spins = self._reloads = self._accounted = self._paused_at = 0
        self._interrupted = False
        spec = spec_of(board_id, self.table)
        self.chip = CHIPS[spec.port]
        self.panel = Panel(spec.width, spec.height)
        super().__init__(board_id, seed, usb, self.table)
        self.painter = painter.Painter()
        self.mixer: Mixer | None = Mixer(self, 4 if self.is_guest else 1) if sound else None
        self.nvm = Nvm(self.flash, self.spec.nvm_size, self.spec.port)
        self.drive = (GuestDrive if self.is_guest else Drive)(self, layout, self.flash)
        if self.meter:
            self.charge = self.meter.spend  # type: ignore[method-assign, assignment]
        self.flash.charge = self.charge

    # What the simulator calls.

    def switch_on(self, main_file: str | None = None) -> None:
        """Cut the power if it is on, and start afresh: from `main_file`, or else code.py."""
        self.switch_off()
        self.power_on()
        self.next_file = main_file
        self.reload_on_error = main_file is not None
        self.running = True
        self._program = greenlet(self._supervise)

    def switch_off(self) -> None:
        if self._program:
            _machine.machine = self
            self._program.parent = getcurrent()
            self._program.throw()
        self.flash.let_go()
        self._program = None
        self.running = False

    def resume(self) -> None:
        """Run until the next refresh. If none comes: for a tenth of a second, or to end a save."""
        if self.running and self._program is not None:
            _machine.machine = self
            self._program.parent = getcurrent()
            try:
                self._program.switch()
            finally:
                self.flash.let_go()

    @property
    def neopixels(self) -> list[bytes]:
        """Each strip that the program has written to: green, red and blue for each light."""
        return list(self.parts.neopixels.values()) if self.parts else []

    def want_costs(self, wanted: bool) -> None:
        self.prices_refresh = wanted or self.device_speed

    def interrupt(self) -> None:
        """Send Ctrl-C."""
        self._interrupted = True

    def pass_time(self, nanoseconds: int) -> None:
        self.elapsed_ns += nanoseconds
        self.ms = (self.elapsed_ns - self._switched_on) // _MS
        if self.mixer:
            self.mixer.advance(nanoseconds)

    def program_starts(self, path: str) -> None:
        """Called before each VM runs its main file, for a subclass to prepare."""

    def frame_ended(self) -> None:
        """Called at each refresh, for a subclass to look around."""

    # What the stand-ins call.

    def power_on(self) -> None:
        self._switched_on = self.elapsed_ns
        self.flash.power_on()
        self.booting = self.is_guest and bool(self.layout.find(_BOOT))
        self.panel.open(0, 0, self.spec.width, self.spec.height)
        super().power_on()

    def new_vm(self) -> None:
        super().new_vm()
        self.display = as_found()
        self.display._full = True  # the terminal had the screen in between
        self.modules = {}
        self._terminal_drawn = False
        if self.mixer:
            self.mixer.silence()

    def window_opened(self, waits_ms: int) -> None:
        assert self.window
        self.panel.open(self.window.x, self.window.y, self.window.width, self.window.height)
        self.panel.fill_with_noise()
        self.charge("panel", waits_ms * _MS)

    @property
    def byte_ns(self) -> float:
        """How long a byte takes on the display's bus."""
        return self.chip.byte_ns(self.window.mhz if self.window else self.spec.lcd.mhz)

    def send_cost(self, length: int) -> int:
        return round(SEND * self.chip.code + length * self.byte_ns)

    def now(self) -> int:
        self._wait(2_000)  # so that a loop which only watches the clock gets somewhere
        return self.ms

    def sleep(self, seconds: float) -> None:
        end = self._clock() + round(seconds * 1e9)
        while self.elapsed_ns < end:
            self._wait(min(end - self.elapsed_ns, _AUTO_REFRESH_MS * _MS))

    def refresh(self) -> None:
        self.panel.refresh(self.display)
        if self._paced and not (self.panel.areas or self.display._auto_refresh):
            self.pass_time(_MS)  # or a loop of empty refreshes would outrun this computer
        self._end_frame()

    def _end_frame(self) -> None:
        self.refreshes += 1
        if self.meter:
            if self.prices_refresh:
                self.charge("refresh", refresh_cost(self.panel, self.chip, self.byte_ns))
            self.charge("cache misses", self.meter.cache_misses())
            work = self._spent() - self.meter.spent.get("reset", 0)
            self.charge("interrupts", round(work * _INTERRUPTS))
            self.charge("sound", round(work * _MAKING_SOUND * self.sounding))
            self._catch_up()
            self.cost = on_chip(self.meter.spent, self.chip)
            self.meter.spent.clear()
            self._accounted = 0
        self.display._last_refresh = self.ms
        self.frame_ended()
        self._pause()

    def write_pixels(self, x1: int, y1: int, x2: int, y2: int, data: Any) -> None:
        self.panel.write((x1, y1, x2, y2), data)

    def fill_row(self, y: int, buffer: bytearray) -> None:
        looked_up = self.panel.fill_row(self.display, y, buffer)
        self.charge("refresh", row_cost(looked_up, self.chip))

    def collect(self) -> None:
        if self._prices:
            self.charge("gc.collect", self._prices.collection(self.modules))
            if self.display._auto_refresh and not self._terminal_drawn:
                self.charge("terminal", self._terminal_ns())
            self._terminal_drawn = True

    def allocate(self) -> None:
        if self._prices:
            self.charge("allocating", self._prices.gap_search(self.modules))

    def free_heap(self) -> int:
        """The heap is not metered here, so it is reported as empty. A board walks all of it."""
        if self._prices:
            self.charge("gc.mem_free", self._prices.collection(self.modules) * 2 // 5)
        return super().free_heap()

    def format_exception(self, error: BaseException) -> str:
        return interpreter.format_exception(error)

    def report(self, text: str) -> None:
        self.errors.append(text)
        self._write(text)

    def terminal_glyphs(self, atlas: Any) -> None:
        painter.write(atlas, terminal_font.atlas())

    # The supervisor.

    def _supervise(self) -> None:
        try:
            while self._run_vm():
                self.new_vm()
                self._reloads += 1
                if self._reloads > 3:  # a program that only restarts must not hang the simulator
                    self._wait(100 * _MS)
            if self.display._auto_refresh:
                self.refresh()
            elif self.is_guest and self.panel.written:
                self._show_written()
        except PowerCut:
            self.drive.end_vm(orderly=False)
        self.running = False

    def _run_vm(self) -> bool:
        """Run one program, and return whether another follows."""
        path = next((p for p in (self.next_file, *MAIN_FILES) if p and self.layout.find(p)), None)
        on_error, again = self.reload_on_error, self.reload_on_success
        self.next_file, self.reload_on_error, self.reload_on_success = None, False, False
        if path is None:
            return False
        if self.booting:
            self._boot()
        self.main_file = path
        self.program_starts(path)
        vm = self._interpreter()
        failure = None
        try:
            vm.run(path)
        except Reload:
            again = True
        except (Reset, GreenletExit) as end:
            self.drive.end_vm(orderly=False)
            if isinstance(end, GreenletExit):
                raise
            self.power_on()
            self.charge("reset", _RESET_NS)
            return True
        except SystemExit:
            pass
        except (Exception, KeyboardInterrupt) as error:
            failure, again = self.format_exception(error), on_error
            self.report(failure)
        self.previous_traceback = failure
        self.drive.end_vm(orderly=True)
        if again:
            has_dac = self.spec.port == "samd" and self.spec.speaker in self.claimed
            self.charge("reload", self._terminal_ns() + DAC_RAMP * has_dac)
        return again

    def _interpreter(self) -> interpreter.Interpreter:
        if self.is_guest:
            self.parts = Parts(self.board_id, self.panel, self._clock, self._write)
            busdisplay.open_built_in()
        if self.meter and self._prices_loading:
            self._prices = self.drive.prices = LoadCost(self.layout, self.charge)
            self.meter.new_str = self._prices.new_str
        vm = interpreter.Interpreter(
            self,
            self.layout,
            # Lantern's own budget, or else about the most that a board's 2 KB stack holds.
            max_depth=30 if self.is_guest else CALL_DEPTH,
            meter=self.meter,
            prices=self._prices,
            write=self._write,
            spin=self._paced_spin if self._paced else self._spin,
        )
        self.modules = vm.modules
        return vm

    def _boot(self) -> None:
        """Run boot.py in a VM of its own. As on a board, code.py follows even if it fails."""
        try:
            self._interpreter().run(_BOOT)
        except (Exception, SystemExit, Reload, Reset) as error:
            self._write(self.format_exception(error))
        self.booting = False
        self.drive.end_vm(orderly=True)
        self.new_vm()

    def _write(self, text: str) -> None:
        self.serial += text
        if self.parts:
            self.serial = self.serial[-100_000:]  # a guest may print for ever
            self.parts.terminal.write(text[-4000:].replace("\n", "\r\n"))  # the rest scrolls off
        if self._echo:
            sys.stdout.write(text)

    def _spin(self) -> None:
        """A `while` loop that neither sleeps nor draws must not hang the simulator."""
        self._spins += 1
        if self._spins > 20_000 and not self._spins % 500:
            self._wait(0 if self.device_speed else _MS)

    def _paced_spin(self) -> None:
        self._spins += 1
        if not self._spins % 8:
            self._wait(0)

    def _show_written(self) -> None:
        """End a frame of a guest that draws on the panel itself, and never refreshes."""
        self.panel.end_frame()
        self._end_frame()

    def _terminal_ns(self) -> int:
        pixels = self.window.width * self.window.height if self.window else 0
        composing = _NOTHING_PIXEL_NS if self.terminal_hidden else _TERMINAL_PIXEL_NS
        return round(pixels * (composing * self.chip.composing + 2 * self.byte_ns))

    def _spent(self) -> int:
        """Return the nanoseconds of this frame so far."""
        assert self.meter
        spent = self.meter.spent
        return sum((spent if self.chip.code == 1 else on_chip(spent, self.chip)).values())

    def _clock(self) -> int:
        self._catch_up()
        return self.elapsed_ns

    def _catch_up(self) -> None:
        if self.device_speed and self.meter:
            total = self._spent()
            self.pass_time(total - self._accounted)
            self._accounted = total

    def _wait(self, nanoseconds: int) -> None:
        self._catch_up()
        self.pass_time(nanoseconds)
        if self.display._auto_refresh and self.ms - self.display._last_refresh >= _AUTO_REFRESH_MS:
            self.refresh()
        elif self.is_guest and self.elapsed_ns - self._paused_at >= _AUTO_REFRESH_MS * _MS:
            if self.panel.written:
                self._show_written()
            elif self._paced or self.elapsed_ns - self._paused_at >= 100 * _MS:
                self._pause()
        elif self.elapsed_ns - self._paused_at >= (5000 if self.flash.held else 100) * _MS:
            self._pause()

    def _pause(self) -> None:
        self._spins = self._reloads = 0
        self._paused_at = self.elapsed_ns
        assert self._program is not None and self._program.parent is not None
        self._program.parent.switch()
        if self._interrupted:
            self._interrupted = False
            raise KeyboardInterrupt

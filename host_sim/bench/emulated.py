"""Repeat a run on the real firmware, and keep what each frame cost there."""

from host_sim.bench.frames import Progress
from host_sim.bench.trace import WARM_UP, Frame, Trace, picture_on
from host_sim.deploy.contents import as_deployed
from host_sim.device.layout import Layout
from host_sim.emulator.console import Console
from host_sim.emulator.firmware import Firmware
from host_sim.emulator.monitor import Refresh


class _Timer:
    """Turns the console's refreshes into a Trace."""

    def __init__(self, firmware: Firmware, layout: Layout, nvm: bytes = b"") -> None:
        self.console = Console(firmware, as_deployed(layout), nvm)
        self.trace = Trace(compiled=layout.is_compiled(), emulated=True, repeated_sound=0)
        self.trace.alloc_frames = 0 if firmware.functions else None
        self._profile = self.console.monitor.profile()

    def start(self) -> None:
        self._profile = self.console.monitor.profile()

    def stop(self) -> None:
        self.trace.total = self.console.monitor.profile() - self._profile

    def add(self, refresh: Refresh, number: int) -> None:
        console, trace = self.console, self.trace
        console.panel.show(console.board.panel.rgb565(), [])
        frame = Frame(number, refresh.work_ms, refresh.refresh_ms, refresh.pixels, refresh.silenced)
        frame.sent, frame.wait_ms, frame.saved = refresh.sent, refresh.wait_ms, refresh.wrote_flash
        frame.picture = picture_on(console.panel)
        trace.add(frame, {})
        trace.repeated_sound = (trace.repeated_sound or 0) + refresh.repeated_sound
        if trace.alloc_frames is not None and not frame.transition:
            trace.alloc_frames += refresh.allocations > 0

    def finish(self) -> Trace:
        console, trace = self.console, self.trace
        trace.free_heap = console.monitor.least_free_heap
        trace.error = console.errors[0] if console.errors else trace.error
        return trace


def trace_game(firmware: Firmware, layout: Layout, simulated: Trace, progress: Progress) -> Trace:
    """Give the firmware the buttons of a run on the simulator. Its checksums must be the same."""
    tape = simulated.recording
    assert tape is not None
    timer = _Timer(firmware, layout, simulated.nvm)
    console, trace = timer.console, timer.trace
    trace.save = simulated.save

    def add(refresh: Refresh) -> None:
        if console.in_game:
            timer.add(refresh, console.ticks)
            progress(f"frame {console.ticks // 100 * 100}")

    if console.run_until(lambda: console.in_launcher):
        trace.boot_ms = console.ms - (console.started_ms or 0)
        trace.dark_ms = console.lit_ms - (console.started_ms or 0)
        console.launch(layout.cards().index(tape.game), tape.seed, bytes(tape.buttons))
    if not console.in_game:
        trace.error = "the launcher did not start"
        return timer.finish()
    trace.rate, trace.launch_ms = console.rate, console.ms - console.tick_ms
    trace.dark_ms = max(trace.dark_ms, console.lit_ms - console.tick_ms)
    timer.start()
    console.on_refresh = add
    console.run_until(lambda: not console.in_game or console.ticks > len(tape.buttons))
    timer.stop()
    if not console.in_game and console.run_until(lambda: console.in_launcher):
        trace.quit_ms = console.ms - console.tick_ms
        trace.quit_by_reset = console.board.resets > 0
    if differs := console.differs_from(tape):
        trace.error = f"the state differs from the simulator's by tick {differs}"
    return timer.finish()


def trace_program(firmware: Firmware, layout: Layout, frames: int) -> Trace:
    """Run a drive's own code.py, with no button pressed."""
    timer = _Timer(firmware, layout)
    console, trace = timer.console, timer.trace

    def add(refresh: Refresh) -> None:
        if console.refreshes == 1:
            trace.launch_ms = console.ms - (console.started_ms or 0)
        elif console.refreshes == WARM_UP:
            timer.start()
        elif console.refreshes > WARM_UP:
            timer.add(refresh, console.refreshes)

    console.on_refresh = add
    console.run_until(lambda: (console.refreshes or console.frames // 30) >= frames)
    timer.stop()
    if not trace.frames:
        trace.error = (
            f"it called refresh() {console.refreshes} times: the first {WARM_UP} are left out"
        )
    return timer.finish()

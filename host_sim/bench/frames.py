"""Run a game or any program on the metered simulator, and keep what each frame cost."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from host_sim.bots import Pilot, Play
from host_sim.device.drive import Layout
from host_sim.recording import Recorder, Recording
from host_sim.simulator import Simulator
from lantern.core.pad import RIGHT, START, UP, A
from lantern.core.rules import PLAYING

HEAP_KB = 110  # the budget. Told that it has no more, a World pages
SCROLL_HEAP_KB = 125
WARM_UP = 10  # frames of a plain program that are left out

Progress = Callable[[str], None]


@dataclass
class Frame:
    number: int
    ms: float
    refresh_ms: float
    pixels: int
    transition: bool
    sent: int = 0  # of the pixels, those that went to the bus without displayio


@dataclass
class Script:
    """One VM's run, for MicroPython to repeat: each tick's buttons, and if it may allocate."""

    main_file: str
    buttons: bytearray = field(default_factory=bytearray)
    may_allocate: bytearray = field(default_factory=bytearray)


@dataclass
class Trace:
    frames: list[Frame] = field(default_factory=list)
    scripts: list[Script] = field(default_factory=list)
    rate: int | None = None
    boot_ms: float | None = None
    launch_ms: float = 0
    dark_ms: float = 0  # the longest wait for a first picture
    save: tuple[int, bytes] = (0, b"")  # its version and data, at the end
    error: str = ""
    recording: Recording | None = None
    heap_kb: int = HEAP_KB  # what the program was told that it had
    can_scroll: bool = False  # the game has a World, and the board would let it
    nvm: bytes = b""  # at the start
    # Nanoseconds by function: of the costliest frame and transition, and of all other frames.
    worst: dict[bool, tuple[Frame, dict[str, int]]] = field(default_factory=dict)
    total: Counter[str] = field(default_factory=Counter)

    def add(self, sim: Simulator, number: int) -> None:
        pixels = sum((x2 - x1) * (y2 - y1) for x1, y1, x2, y2 in sim.panel.areas)
        frame = Frame(number, _ms(sim), sim.cost.get("refresh", 0) / 1e6, pixels, sim.in_transition)
        frame.sent = sum((x2 - x1) * (y2 - y1) for x1, y1, x2, y2 in sim.panel.sent)
        self.frames.append(frame)
        if frame.transition not in self.worst or frame.ms > self.worst[frame.transition][0].ms:
            self.worst[frame.transition] = (frame, sim.cost)
        if not frame.transition:
            self.total.update(sim.cost)


def _ms(sim: Simulator) -> float:
    return sum(sim.cost.values()) / 1e6


def _wait_for(sim: Simulator, trace: Trace, arrived: Callable[[], object]) -> float:
    """Run a VM from its start to its first real screen, and return the milliseconds."""
    times = []
    for _ in range(50):
        refreshes = sim.refreshes
        sim.resume()
        if sim.refreshes > refreshes:
            times.append(_ms(sim))
        if sim.errors or arrived():
            break
    trace.dark_ms = max(trace.dark_ms, *times[:1], 0)
    return sum(times)


def trace_game(
    layout: Layout,
    board: str,
    start: Recording,
    play: Play,
    frames: int,
    progress: Progress = lambda words: None,
    metered: bool = True,
    scrolling: bool = False,
    past_outcome: bool = False,
) -> Trace:
    """Switch on, pick the game in the launcher, let a bot play, then pause and quit.

    `start` is an empty recording, which names the game, the seed and the save. If not
    `metered` it is quicker, and every time is 0. With `scrolling`, the console is told that it
    has the heap for that.
    """
    flash = start.flash()
    sim = Simulator(layout, board, seed=start.seed, flash=flash, metered=metered).start()
    trace = Trace(nvm=bytes(sim.flash.nvm[: sim.spec.nvm_size]))
    trace.heap_kb = sim.heap_kb = SCROLL_HEAP_KB if scrolling else HEAP_KB

    def play_and_quit(game: Any) -> Iterator[int]:
        for _, held in zip(range(frames), play(game), strict=False):
            yield held
            if game.outcome != PLAYING and not past_outcome:
                break
        yield from (0, START, 0, UP, 0, A)

    pilot, recorder = Pilot(play_and_quit), Recorder()
    sim.watchers += (pilot, recorder)
    trace.boot_ms = _wait_for(sim, trace, lambda: sim.console)
    launcher = Script("/code.py")
    for held in [0] + [RIGHT, 0] * layout.games().index(start.game):
        sim.run(1, held)
        launcher.buttons.append(held)
        launcher.may_allocate.append(sim.in_transition)
    launcher.buttons.append(A)
    launcher.may_allocate.append(True)
    sim.set_buttons(A)
    trace.launch_ms = _wait_for(sim, trace, lambda: sim.in_game)
    if sim.in_game:
        trace.rate = sim.console.rate
    elif not sim.errors:
        trace.error = "the launcher did not start it: " + " ".join(sim.text().split("\n")[:6])
    may_allocate = bytearray()
    while sim.in_game and not pilot.finished and not sim.errors:
        if not sim.step():
            trace.error = f"it stopped drawing at tick {sim.ticks}"
            break
        if sim.in_game:
            trace.add(sim, sim.ticks)
            trace.can_scroll |= sim.console.can_scroll and "lantern.gfx.world" in sim.modules
            may_allocate += bytes([sim.in_transition]) * (sim.ticks - len(may_allocate))
            if sim.ticks % 500 == 0:
                progress(f"frame {sim.ticks}")
    trace.error = sim.errors[0] if sim.errors else trace.error
    trace.recording = recorder.finish()
    if not trace.error:
        trace.save = (sim.game.SAVE_VERSION, sim.game.save())
    if trace.recording:
        buttons = trace.recording.buttons
        game = Script(
            f"/games/{start.game}/main.py", buttons, may_allocate.ljust(len(buttons), b"\1")
        )
        trace.scripts = [launcher, game]
    sim.switch_off()
    return trace


def trace_program(layout: Layout, board: str, frames: int) -> Trace:
    """Run a drive's own code.py, with no button pressed."""
    sim = Simulator(layout, board, metered=True).start()
    trace = Trace(heap_kb=sim.heap_kb)
    while sim.frames < frames and any(sim.step() for _ in range(20)):
        if sim.frames == 1:
            trace.launch_ms = _ms(sim)
        if sim.frames > WARM_UP:
            trace.add(sim, sim.frames)
    if sim.errors:
        trace.error = sim.errors[0]
    elif not trace.frames:
        trace.error = f"it drew {sim.frames} frames, and the first {WARM_UP} are left out"
    may_allocate = bytearray(number < WARM_UP for number in range(sim.frames))
    if not sim.display._auto_refresh:  # the VM cannot interrupt a program to refresh for it
        trace.scripts = [Script("/" + sim.main_file, bytearray(sim.frames), may_allocate)]
    sim.switch_off()
    return trace

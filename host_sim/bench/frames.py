"""Run a game or any program on the metered simulator, and keep what each frame cost."""

from collections.abc import Callable, Iterator
from typing import Any

from host_sim.bench.trace import WARM_UP, Frame, Script, Trace, picture_on
from host_sim.device.layout import Layout
from host_sim.probe.bots import Pilot, Play
from host_sim.probe.recording import Recorder, Recording
from host_sim.probe.simulator import Simulator
from host_sim.screen.dirty import pixels_in
from lantern.core.pad import RIGHT, START, UP, A
from lantern.core.rules import PLAYING

Progress = Callable[[str], None]


def _add_frame(trace: Trace, sim: Simulator, number: int) -> None:
    ticked = number != (trace.frames[-1].number if trace.frames else 0)
    refresh_ms = sim.cost.get("refresh", 0) / 1e6
    frame = Frame(number, _ms(sim), refresh_ms, pixels_in(sim.panel.areas), sim.in_transition)
    frame.sent = pixels_in(sim.panel.sent)
    if sim.meter and trace.rate:
        # A transition restarts the clock, so a whole period passes after it.
        used = trace.frames[-1].ms if trace.frames and not trace.frames[-1].transition else 0
        frame.wait_ms = max(0, 1000 / trace.rate - used) if ticked else 0
        frame.picture = picture_on(sim.panel)
        frame.saved = "flash write" in sim.cost
    trace.add(frame, sim.cost)


def _ms(sim: Simulator) -> float:
    return sum(sim.cost.values()) / 1e6


def _next_refresh(sim: Simulator) -> bool:
    """Run to the next refresh, and return False if none comes."""
    refreshes = sim.refreshes
    for _ in range(50):
        sim.resume()
        if sim.refreshes > refreshes:
            return True
    return False


def _wait_for(sim: Simulator, arrived: Callable[[], object]) -> list[float]:
    """Run a VM to its first real screen, and return the milliseconds to each refresh."""
    times: list[float] = []
    while not (sim.errors or arrived()) and len(times) < 50 and _next_refresh(sim):
        times.append(_ms(sim))
    return times


def trace_game(
    layout: Layout,
    board: str,
    start: Recording,
    play: Play,
    frames: int,
    progress: Progress = lambda words: None,
    metered: bool = True,
    past_outcome: bool = False,
    picture: str | None = None,
    paints: bool = True,
) -> Trace:
    """Switch on, pick the game in the launcher, let a bot play, then pause and quit.

    `start` is an empty recording, which names the game, the seed and the save. If not
    `metered` it is quicker, and every time is 0. Such a run is quicker still unless it `paints`.
    """
    flash = start.flash(picture)
    sim = Simulator(layout, board, seed=start.seed, flash=flash, metered=metered).start()
    sim.panel.paints = paints
    trace = Trace(compiled=layout.is_compiled(), nvm=bytes(sim.flash.nvm[: sim.spec.nvm_size]))

    trace.heap_kb = sim.heap_kb

    def play_and_quit(game: Any) -> Iterator[int]:
        for _, held in zip(range(frames), play(game), strict=False):
            yield held
            if game.outcome != PLAYING and not past_outcome:
                break
        yield from (0, START, 0, UP, 0, A)
        yield from (0, A)  # if it is still there, it has asked whether to give up the round

    pilot, recorder = Pilot(play_and_quit), Recorder(marks=False)
    sim.watchers += (pilot, recorder)
    boot = _wait_for(sim, lambda: sim.console)
    launcher = Script("/code.py")
    for held in [0] + [RIGHT, 0] * layout.cards().index(start.game):
        sim.run(1, held)
        launcher.buttons.append(held)
        launcher.may_allocate.append(sim.in_transition)
    launcher.buttons.append(A)
    launcher.may_allocate.append(True)
    sim.set_buttons(A)
    launch = _wait_for(sim, lambda: sim.in_game)
    trace.boot_ms, trace.launch_ms = sum(boot), sum(launch)
    trace.dark_ms = max(boot[:1] + launch[:1], default=0)
    if sim.in_game:
        trace.rate = sim.rate
    elif not sim.errors:
        trace.error = "the launcher did not start it: " + " ".join(sim.text().split("\n")[:6])
    may_allocate = bytearray()
    while sim.in_game and not pilot.finished and not sim.errors:
        if not _next_refresh(sim):
            trace.error = f"it stopped drawing at tick {sim.ticks}"
            break
        if not sim.in_game:
            trace.quit_by_reset = "reset" in sim.cost
            trace.quit_ms = _ms(sim) + sum(_wait_for(sim, lambda: sim.console))
        else:
            _add_frame(trace, sim, sim.ticks)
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
    trace = Trace()
    while sim.frames < frames and any(sim.step() for _ in range(20)):
        if sim.frames == 1:
            trace.launch_ms = _ms(sim)
        if sim.frames > WARM_UP:
            _add_frame(trace, sim, sim.frames)
    if sim.errors:
        trace.error = sim.errors[0]
    elif not trace.frames:
        trace.error = f"it drew {sim.frames} frames, and the first {WARM_UP} are left out"
    may_allocate = bytearray(number < WARM_UP for number in range(sim.frames))
    if not sim.display._auto_refresh:  # the VM cannot interrupt a program to refresh for it
        trace.scripts = [Script("/" + sim.main_file, bytearray(sim.frames), may_allocate)]
    sim.switch_off()
    return trace

"""Random buttons on real CircuitPython, in the emulator. LANTERN_FIRMWARE must name an image."""

from collections import defaultdict
from statistics import median

import pytest

from host_sim.bench.frames import trace_game
from host_sim.budgets import FREE_HEAP_KB
from host_sim.deploy.contents import as_deployed
from host_sim.device.layout import Layout
from host_sim.probe.firmware import SPARE
from host_sim.probe.recording import Recording
from lantern.core.words import ACCENT
from tests import kit
from tests.games.test_contract import GAMES, restless

pytest.importorskip("unicorn")

from host_sim.emulator.console import Console
from host_sim.emulator.firmware import Firmware

FRAMES = 10_000
_TO_ASK = 12_000  # bytes, in which the board compiles the question
KNOWN_MISSES = {"survival": 7}  # KB free, as docs/performance.md reports
# From its first save to the drive on, CircuitPython keeps a cache of the flash in the heap.
WHAT_SHOWS = """import __main__, lantern.gfx.stage as stage, lantern.hw as hw
place = tuple([scene.name for scene in __main__.console.game.scenes]), hw.holds_drive
answer = [stage.root[-1][cell] for cell in range(32)], place
"""


def long_sitting(layout, game, save, first_seed):
    """Return the first run on the simulator in which the buttons do not happen to quit."""
    for seed in range(first_seed, first_seed + 50):
        trace = trace_game(
            layout,
            "pygamer",
            Recording(game, seed, *save),
            lambda _, seed=seed: restless(seed),
            FRAMES,
            metered=False,
            paints=False,
            past_outcome=True,
        )
        assert trace.error == ""
        if len(trace.recording.buttons) >= FRAMES:
            return trace
    pytest.fail("every sitting ended early")


def soak(firmware, layout, simulated):
    """Repeat a run. Return the console, and the tick, place and free heap at many moments."""
    tape, samples, strips = simulated.recording, [], set()
    console = Console(firmware, as_deployed(layout), simulated.nvm)

    def look(refresh):
        if console.in_game and (refresh.silenced or console.refreshes % 50 == 0):
            free = console.monitor.repl.free_heap()
            if free < _TO_ASK and not refresh.sent:  # the scroller would have spared its memory
                return
            strip, place = console.monitor.repl.ask(WHAT_SHOWS, spare=SPARE)
            strips.add(bytes(code % ACCENT for code in strip))
            samples.append((console.ticks, place, free))

    console.launch(layout.cards().index(tape.game), tape.seed, bytes(tape.buttons))
    console.on_refresh = look
    console.run_until(lambda: not console.in_game or console.ticks > len(tape.buttons))
    assert not console.errors, console.errors[0]
    assert console.differs_from(tape) is None
    assert [strip for strip in strips if b"not saved" in strip.lower()] == []
    return console, samples


def heap_lost(samples):
    """Places differ in size, so compare each with itself, in the first half and in the second."""
    halves = defaultdict(lambda: ([], []))
    for tick, place, free in samples:
        halves[place][tick > samples[-1][0] // 2].append(free)
    return median(median(early) - median(late) for early, late in halves.values() if early and late)


@pytest.mark.slow
@pytest.mark.parametrize("late", [False, True], ids=["fresh", "late save"])
@pytest.mark.parametrize("game", GAMES)
def test_nothing_fails_and_the_heap_holds(image, game, late):
    save = kit.late_save(game) if late else (0, b"")
    console, samples = soak(Firmware(image), Layout(), long_sitting(Layout(), game, save, 2 + late))
    least, lost = console.monitor.least_free_heap, heap_lost(samples)
    print(f"{console.ticks} ticks, at least {least} bytes free, {lost} lost")
    assert console.ticks >= FRAMES
    assert least >= KNOWN_MISSES.get(game, FREE_HEAP_KB) * 1024
    assert lost < 3072  # the names in code that is first loaded late stay for good

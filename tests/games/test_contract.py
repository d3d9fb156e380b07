"""What every game must do. A new folder in games/ is held to all of it."""

import itertools
import random
import subprocess
import sys

import pytest

from host_sim.bench.frames import trace_game
from host_sim.bench.heap import Rerun
from host_sim.bench.report import Report, as_json
from host_sim.bench.runs import runs_of
from host_sim.budgets import BOARD_HEAP_KB, HEAP_KB
from host_sim.circuitpython._boards import BOARDS
from host_sim.device.layout import Layout
from host_sim.paths import FIRMWARE
from host_sim.probe import bots
from host_sim.probe.recording import Recording
from host_sim.probe.simulator import Simulator
from host_sim.testing import headless
from lantern.core import toml
from lantern.core.pad import DOWN, RIGHT, START, UP, A, B
from tests import kit

GAMES = Layout().games()

# The budgets that docs/performance.md reports as missed, and the most that each figure may be.
KNOWN_MISSES = {
    "survival": {"scroll_ms_p99": 31},
}
KNOWN_HEAP_MISSES = {"survival": 141}  # KB on the VM, for whole runs

pytestmark = pytest.mark.parametrize("game", GAMES)


def assert_sound(sim):
    assert sim.errors == []
    assert getattr(sim.modules.get("lantern.gfx.text"), "clipped", b"") == b""


def with_bot(game, board="pygamer", **options):
    sim = Simulator(None, board, **options)
    sim.watchers.append(bots.Pilot(bots.load_bot(sim.layout, game).play))
    return sim.start(game)


def test_launch_pause_and_quit(game):
    title = toml.read(str(FIRMWARE / "games" / game / "game.toml"))["title"]
    sim = headless().press(*[RIGHT] * Layout().cards().index(game))
    assert "Broken" not in sim.text()
    sim.press(A).run(10)
    assert (sim.in_game, sim.console.title, sim.autoreload) == (True, title, False)

    before = sim.press(START).state_crc()
    assert "Paused" in sim.text()
    sim.press(UP, UP, UP, UP, A)
    assert "START  pause menu" in sim.text()
    assert sim.press(B, DOWN, DOWN, DOWN).run(20).state_crc() == before
    assert_sound(sim)

    sim.press(A).run(2)
    assert (sim.in_game, sim.autoreload, sim.console.settings.last_game) == (False, True, game)
    assert (sim.brightness, sim.terminal_hidden) == (1, False)
    assert_sound(sim)


@pytest.mark.parametrize("device_speed", [False, True], ids=["every tick drawn", "frames dropped"])
def test_random_buttons(game, device_speed):
    sim = headless(game, seed=7 + device_speed, device_speed=device_speed)
    sim.prices_refresh = False
    for frame, held in enumerate(itertools.islice(bots.monkey(device_speed), 2000)):
        if device_speed and frame % 3 == 0:
            sim.pass_time(70_000_000)
        sim.run(1, held)
        if frame % 700 == 699:  # the second entry of the pause menu: the game's own, if it has any
            sim.run(1).press(START, DOWN, A, B, B)
        assert_sound(sim)
        if not sim.in_game:
            sim.start(game).step()


@pytest.mark.parametrize("board", BOARDS)
def test_plays_the_same_on_every_board(game, board):
    reference, sim = with_bot(game), with_bot(game, board)
    for _ in range(150):
        assert reference.step() and sim.step()
    assert sim.state_crc() == reference.state_crc()
    assert_sound(sim)


def test_rules_run_with_no_stand_in(game):
    program = (
        f"import sys; sys.path[:0] = ['.', 'lib']; import games.{game}.rules as r;"
        "from lantern.core.rng import Random; from lantern.core.pad import Pad;"
        f"g = r.Game(Random(1), 'games/{game}/'); from lantern.core import scenes as s;"
        "name = g.changes[0][1]; s.find(g, 'scenes', name)(g).step(Pad());"
        "print([m for m in sys.modules if m.startswith("
        "('host_sim', 'displayio', 'board', 'lantern.gfx', 'lantern.hw', 'lantern.shell'))])"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=FIRMWARE, capture_output=True)
    assert (done.stderr, done.stdout.strip()) == (b"", b"[]")


def test_time_budgets_on_a_short_run(game):
    """A miss that is listed must still be one, and must get no worse."""
    runs = runs_of(Layout(), game)
    reports = [Report(run.label, run.trace(Layout(), frames=1000), None, True) for run in runs]
    figures, misses = as_json(game, reports), KNOWN_MISSES.get(game, {})
    tables = "".join(report.table() for report in reports)
    assert (figures["error"], figures["over_budget"]) == (None, sorted(misses)), tables
    assert [key for key, most in misses.items() if figures[key] > most] == [], tables


@pytest.mark.parametrize("frames", [5000, pytest.param(None, marks=pytest.mark.slow)])
def test_whole_playthrough_on_micropython(game, vm, frames):
    """The same checksums, inside the heap budget with smooth scrolling, and no frame allocates."""
    heap_kb = KNOWN_HEAP_MISSES.get(game, HEAP_KB)
    must_miss = heap_kb > HEAP_KB and frames is None
    for run in runs_of(Layout(), game):
        trace = run.trace(Layout(), frames=frames, metered=False, paints=False)
        assert trace.error == ""
        with Rerun(vm, Layout(), "pygamer", trace) as rerun:
            for script in trace.scripts:
                assert rerun.run(script, heap_kb, lock=True).error == "", run.label
                if must_miss:
                    must_miss = rerun.run(script, HEAP_KB, lock=True).error == ""
    assert not must_miss, "a listed miss must still be one"


@pytest.mark.parametrize("frames", [1200, pytest.param(None, marks=pytest.mark.slow)])
def test_a_copy_of_the_source_runs_in_a_pygamers_heap(game, vm, frames):
    """It may turn pages there, for want of memory."""
    layout = Layout()
    layout.compiles = False
    for run in runs_of(layout, game):
        trace = run.trace(layout, frames=frames, metered=False, paints=False)
        assert trace.error == ""
        with Rerun(vm, layout, "pygamer", trace) as rerun:
            for script in trace.scripts:
                assert rerun.run(script, BOARD_HEAP_KB, lock=False).error == "", run.label


def restless(seed):
    """Random buttons, and now and then the pause menu and one of its first entries."""
    rng, buttons = random.Random(seed), bots.monkey(seed)
    while True:
        yield from itertools.islice(buttons, rng.randrange(200, 1200))
        yield from (0, START, 0, *(DOWN, 0) * rng.randrange(3), A, 0, B, 0, B, 0)


@pytest.mark.parametrize("late", [False, True], ids=["fresh", "late save"])
@pytest.mark.parametrize("frames", [2500, pytest.param(100_000, marks=pytest.mark.slow)])
def test_soak(game, vm, frames, late):
    soak(game, vm, frames, kit.late_save(game) if late else (0, b""))


def soak(game, vm, frames, save):
    """Each sitting starts from the last one's save. A leak would outgrow the heap."""
    late, sitting = bool(save[1]), 0
    while frames > 0:
        sitting += 1
        start = Recording(game, sitting, *(save if save[1] else (0, b"")))
        trace = trace_game(
            Layout(),
            "pygamer",
            start,
            lambda _, seed=sitting * 2 + late: restless(seed),
            min(frames, 40_000),
            metered=False,
            paints=False,
            past_outcome=True,
        )
        assert trace.error == ""
        still = itertools.groupby(frame.pixels == 0 for frame in trace.frames)
        assert max(len(list(run)) * frozen for frozen, run in still) < 600, "a dead end"
        with Rerun(vm, Layout(), "pygamer", trace) as rerun:
            heap_kb = KNOWN_HEAP_MISSES.get(game, HEAP_KB)
            assert rerun.run(trace.scripts[-1], heap_kb, lock=True).error == ""
        save = trace.save
        frames -= len(trace.frames) + 1

"""The cost model against its calibration, and each of the bench's checks shown to fail."""

import json
from pathlib import Path

import pytest

from host_sim.bench.frames import trace_program
from host_sim.bench.heap import Rerun
from host_sim.bench.report import HEAP_KB
from host_sim.bench.runs import runs_of
from host_sim.device.drive import Layout
from tests import kit
from tests.kit import lantern, last_json

CALIBRATION = Path(__file__).parent / "calibration"
EXPECTED = json.loads((CALIBRATION / "expected.json").read_text())
SETUP = """
import board, displayio
from array import array
class E:
    def __init__(self): self.x = self.vx = 1
    def nothing(self): pass
    def add(self, a, b): return a + b
class P:
    def __init__(self): self.x = 1
    @property
    def p(self): return self.x
def nothing(): pass
G = 1
def frame(a=3, b=4, f=1.5, e=E(), q=P(), items=[0] * 9, buf=bytearray(9), fn=nothing,
          bitmap=displayio.Bitmap(8, 8, 16), grid=None):
    grid = displayio.TileGrid(bitmap, pixel_shader=displayio.Palette(2))
    for i in range(1000):
        {}
board.DISPLAY.auto_refresh = False
while True:
    frame()
    board.DISPLAY.refresh()
"""
# Microseconds, from instruction counts of CircuitPython's interpreter.
STATEMENTS = {
    "c = a": 0.4,
    "c = G": 1.2,
    "c = a + b": 1.2,
    "c = a // b": 1.4,
    "if a < b: pass": 1.5,
    "c = f * f": 2.8,
    "c = int(f)": 11.6,
    "c = e.x": 1.4,
    "e.x = a": 2.1,
    "e.x += e.vx": 5.0,
    "q.x = a": 12.0,
    "c = q.p": 15.4,
    "c = items[a]": 2.0,
    "items[a] = b": 2.4,
    "buf[a] = b": 3.7,
    "c = (a, b)": 3.5,
    "nothing()": 7.1,
    "e.nothing()": 12.9,
    "c = e.add(a, b)": 15.4,
    "c = abs(a)": 6.5,
    "c = len(items)": 7.5,
    "c = min(a, b)": 10.9,
    "grid.x = i": 4.8,
    "c = grid.x": 4.3,
    "grid[0] = 0": 4.7,
    "bitmap[a] = a": 5.2,
    "bitmap[a, b] = a": 10.4,
}


@pytest.fixture
def no_vm(monkeypatch):
    monkeypatch.setenv("LANTERN_VM", "none")


def bench(capsys, drive, frames=150):
    status, out, _ = lantern(capsys, "bench", "--drive", drive, "--json", "--frames", frames)
    return status, last_json(out)


@pytest.mark.parametrize("name", EXPECTED)
def test_the_model_is_within_25_percent_of_each_calibration_program(capsys, no_vm, name):
    status, figures = bench(capsys, CALIBRATION / name, 60)
    assert figures["frame_ms_mean"] == pytest.approx(EXPECTED[name]["frame_ms"], rel=0.25)
    assert figures["pixels_mean"] == pytest.approx(EXPECTED[name]["pixels"], abs=1)
    assert (status, figures["heap_peak_kb"], figures["alloc_frames"]) == (0, None, None)


@pytest.mark.parametrize(
    ("line", "allocating"),
    [("open('code.py').close()", 5), ("pass", 0), ("__import__('zlib')", None)],
)
def test_any_program_gets_heap_figures_if_the_vm_can_run_it(capsys, tmp_path, vm, line, allocating):
    loop = f"while True:\n    {line}\n    board.DISPLAY.refresh()"
    (tmp_path / "code.py").write_text("import board\nboard.DISPLAY.auto_refresh = False\n" + loop)
    status, figures = bench(capsys, tmp_path, 15)
    assert (status, figures["alloc_frames"]) == (0, allocating)
    assert (figures["heap_peak_kb"] is None) == (allocating is None)


@pytest.mark.parametrize("statement", STATEMENTS)
def test_each_statement_has_its_price(tmp_path, statement):
    def microseconds(line):
        (tmp_path / "code.py").write_text(SETUP.format(line))
        return trace_program(Layout(tmp_path), "pygamer", 11).frames[0].ms

    assert microseconds(statement) - microseconds("pass") == pytest.approx(
        STATEMENTS[statement], rel=0.15
    )


@pytest.mark.parametrize("value", ["b", "None or b", "b if b else a", "next(iter([b]))"])
def test_copying_a_buffer_is_priced_however_it_is_written(tmp_path, value):
    def milliseconds(buffer):
        setup = SETUP.format(f"a[:] = {value}").replace("a=3, b=4", f"a={buffer}, b={buffer}")
        (tmp_path / "code.py").write_text(setup)
        return trace_program(Layout(tmp_path), "pygamer", 11).frames[0].ms

    assert milliseconds("bytearray(2)") < milliseconds("bytearray(1002)") - 15


def test_a_sound_game_passes_and_the_figures_repeat(capsys, drive, vm):
    kit.add_game(drive)
    status, figures = bench(capsys, drive)
    assert (status, figures["alloc_frames"], figures["rate"]) == (0, 0, 60)
    assert 40 < figures["heap_game_kb"] <= figures["heap_peak_kb"] <= HEAP_KB
    assert figures["transitions"] > 0 and figures["transition_ms_max"] > 60  # the saves
    assert bench(capsys, drive) == (status, figures)


def test_a_game_that_leaks_is_caught(capsys, drive, vm):
    kit.add_game(drive, step="if self.wants_save: self.kept.append(bytes(9000))")
    status, figures = bench(capsys, drive, 400)
    assert (status, figures["over_budget"]) == (1, ["heap_peak_kb"])


def test_a_game_that_allocates_every_frame_is_caught(capsys, drive, vm):
    kit.add_game(drive, step="a, b, c = self.ticks, self.held, self.count")
    status, figures = bench(capsys, drive)
    assert (status, figures["over_budget"]) == (1, ["alloc_frames"]) and figures[
        "alloc_frames"
    ] > 100


def test_a_game_that_recurses_is_caught(capsys, drive):
    kit.add_game(drive, step="if self.ticks < 20: self.step(pad)")
    status, figures = bench(capsys, drive)
    assert status == 1 and "pystack exhausted" in figures["error"]


def test_a_game_that_repaints_the_screen_is_caught_and_told_why(capsys, drive, no_vm):
    kit.add_game(drive, draw="self.text.grid.hidden = False")
    status, out, err = lantern(capsys, "bench", "counter", "--drive", drive, "--frames", 50)
    row = next(line for line in out.splitlines() if "99th" in line)
    assert status == 1 and row.endswith("OVER") and "not measured" in err
    assert out.split("Costliest frame")[1].splitlines()[1].endswith("ms  refresh")


@pytest.mark.parametrize(
    ("step", "error"),
    [
        ("try: bytearray(1 << 24)\nexcept Exception: pass", "MemoryError"),
        ("try: bytearray(1 << 24)\nexcept: pass", "MemoryError"),
        ("self.count = self.ticks * self.ticks << 28 >> 28", "heap is locked"),
        (
            "self.kept = list({'z': 0, 'b': 0, 'y': 0, 'a': 0})",
            "differs from CPython's",
        ),
    ],
    ids=["caught MemoryError", "bare except", "long integer", "dict order"],
)
def test_micropython_finds_what_cpython_hides(drive, vm, step, error):
    kit.add_game(drive, step=step)
    trace = runs_of(Layout(drive), "counter")[0].trace(Layout(drive), frames=70, metered=False)
    assert trace.error == ""
    with Rerun(vm, Layout(drive), "pygamer", trace) as rerun:
        assert error in rerun.run(trace.scripts[-1], HEAP_KB, lock="locked" in error).error

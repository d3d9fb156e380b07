"""The cost model against its calibration, and each of the bench's checks shown to fail."""

import pytest

from host_sim.bench.frames import trace_program
from host_sim.bench.heap import Rerun
from host_sim.bench.report import Report
from host_sim.bench.runs import runs_of
from host_sim.bench.trace import Frame, Trace
from host_sim.budgets import HEAP_KB, QUIT_MS
from host_sim.device.layout import Layout
from tests import kit
from tests.host_sim.calibration import CALIBRATION, EXPECTED, SETUP, STATEMENTS, price_of
from tests.kit import lantern, last_json


@pytest.fixture
def no_vm(monkeypatch):
    monkeypatch.setenv("LANTERN_VM", "none")


def bench(capsys, drive, frames=150):
    status, out, _ = lantern(capsys, "bench", "--drive", drive, "--json", "--frames", frames)
    return status, last_json(out)


@pytest.mark.parametrize("name", EXPECTED)
def test_the_model_is_within_15_percent_of_each_calibration_program(capsys, no_vm, name):
    status, figures = bench(capsys, CALIBRATION / name, 60)
    assert figures["frame_ms_mean"] == pytest.approx(EXPECTED[name]["frame_ms"], rel=0.15)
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
    price = price_of(statement, tmp_path, lambda layout: trace_program(layout, "pygamer", 11))
    assert price == pytest.approx(STATEMENTS[statement], rel=0.15)


@pytest.mark.parametrize("value", ["b", "None or b", "b if b else a", "next(iter([b]))"])
def test_copying_a_buffer_is_priced_however_it_is_written(tmp_path, value):
    def milliseconds(buffer):
        setup = SETUP.format(f"a[:] = {value}").replace("a=3, b=4", f"a={buffer}, b={buffer}")
        (tmp_path / "code.py").write_text(setup)
        return trace_program(Layout(tmp_path), "pygamer", 11).frames[0].ms

    assert milliseconds("bytearray(2)") < milliseconds("bytearray(1002)") - 15


@pytest.mark.parametrize(
    ("frames", "expected"),
    [
        ("T2 .2 T3", [(30, False), (30, False)]),
        ("T1 T1 T2 T3", [(90, False), (30, False)]),
        ("T- .- .- T- S2 .2", [(150, True)]),
        ("S1 .1 .1 T2", [(30, True), (30, False)]),
    ],
    ids=["each shows a picture", "loading spread out", "a blank screen", "nothing to show"],
)
def test_a_transition_lasts_from_one_picture_to_the_next(frames, expected):
    """Each word is a frame: a Transition, a Save or neither, and the picture after it."""
    trace = Trace()
    for number, (kind, picture) in enumerate([".1", *frames.split()]):
        shown = None if picture == "-" else int(picture)
        trace.add(Frame(number, 20, 0, 0, kind != ".", 0, 10, shown, kind == "S"), {})
    assert [(cut.ms, cut.saved) for cut in trace.transitions()] == expected


@pytest.mark.parametrize(
    ("trace", "over"),
    [
        (Trace([Frame(1, 300, 0, 0, True)], boot_ms=1100, launch_ms=1300, quit_ms=1500), ""),
        (Trace([Frame(1, 301, 0, 0, True)]), "transition_ms_max transition_no_save_ms_max"),
        (Trace([Frame(1, 450, 0, 0, True, saved=True)]), ""),
        (Trace([Frame(1, 451, 0, 0, True, saved=True)]), "transition_ms_max"),
        (Trace([Frame(1, 30, 0, 9, False, sent=9)]), ""),
        (Trace([Frame(1, 31, 0, 9, False, sent=9)]), "frame_ms_p99 scroll_ms_p99"),
        (Trace(boot_ms=1101, launch_ms=1301, quit_ms=1501), "boot_ms launch_ms quit_ms"),
        (Trace(boot_ms=1101, launch_ms=1301, quit_ms=1501, compiled=False), ""),
        (Trace(quit_ms=3000, quit_by_reset=True), ""),
        (Trace(free_heap=8192, repeated_sound=0, alloc_frames=0), ""),
        (Trace(free_heap=8191, repeated_sound=1), "free_heap_kb repeated_sound"),
    ],
)
def test_each_budget_holds_to_its_figure(trace, over):
    trace.rate = 30
    assert Report("game", trace, None, True).over_budget() == set(over.split())


def test_work_that_is_spread_over_ticks_is_one_transition(capsys, tmp_path, no_vm):
    busy = "if 20 <= self.game.ticks < 26:\n    stage.transition()\n    for _ in range(20000): pass"
    folder = kit.add_game(tmp_path, draw=busy)
    (folder / "bot.py").write_text("def play(game):\n    yield from [0] * 40")
    status, out, _ = lantern(capsys, "bench", folder, "--json")
    figures = last_json(out)
    assert status == 1 and "transition_ms_max" in figures["over_budget"]
    assert figures["transition_ms_max"] > 6 * (20000 * 2.85 / 1000 + 1000 / 60)


def test_the_bench_measures_what_deploy_writes(capsys, tmp_path, no_vm):
    def launch_ms(*drive):
        figures = last_json(lantern(capsys, "bench", "stars", "--json", "--frames", 9, *drive)[1])
        assert figures["over_budget"] == [] and figures["method"] == "modelled"
        return figures["launch_ms"]

    kit.deploy(capsys, tmp_path, "--only", "stars")
    assert launch_ms("--drive", tmp_path) == pytest.approx(launch_ms(), rel=0.02)
    kit.deploy(capsys, tmp_path, "--only", "stars", "--source")
    assert launch_ms("--drive", tmp_path) > 2 * launch_ms()


@pytest.mark.parametrize("saves", [False, True])
def test_only_a_game_that_saved_pays_for_a_reset(capsys, tmp_path, no_vm, saves):
    folder = kit.add_game(tmp_path)
    (folder / "bot.py").write_text(f"def play(game):\n    yield from (0, {16 * saves}, 0)")
    figures = last_json(lantern(capsys, "bench", folder, "--json")[1])
    by_reset = figures["quit_ms"] > 1950 + figures["boot_ms"]  # CircuitPython's start, and ours
    assert by_reset if saves else figures["quit_ms"] <= QUIT_MS


def test_the_vm_runs_the_compiled_files(vm):
    layout = Layout()
    trace = runs_of(layout, "stars")[0].trace(layout, frames=1, metered=False)
    with Rerun(vm, layout, "pygamer", trace) as rerun:
        enough = rerun.smallest_heap(trace.scripts[-1], lambda words: None)
        assert rerun.run(trace.scripts[-1], enough, lock=False).error == ""
    layout.compiles = False
    with Rerun(vm, layout, "pygamer", trace) as rerun:
        assert "MemoryError" in rerun.run(trace.scripts[-1], enough, lock=False).error


def test_a_sound_game_passes_and_the_figures_repeat(capsys, drive, vm):
    kit.add_game(drive)
    status, figures = bench(capsys, drive)
    assert (status, figures["alloc_frames"], figures["rate"]) == (0, 0, 60)
    assert 40 < figures["heap_game_kb"] <= figures["heap_peak_kb"] <= HEAP_KB
    assert figures["transitions"] > 0 and figures["transition_ms_max"] > 60  # the saves
    assert bench(capsys, drive) == (status, figures)


def test_a_game_that_leaks_is_caught(capsys, drive, vm):
    leak = "if self.game.wants_save: stage.transition(); self.game.kept.append(bytes(16000))"
    kit.add_game(drive, draw=leak)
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


def test_micropython_lists_a_folder_as_the_simulator_does(drive, vm):
    folder = kit.add_game(drive, step="import os\nself.kept = os.listdir(self.folder + 'levels')")
    (folder / "levels").mkdir()
    for name in "dbfagce":
        (folder / f"levels/{name}.txt").write_text(name)
    trace = runs_of(Layout(drive), "counter")[0].trace(Layout(drive), frames=70, metered=False)
    assert trace.error == ""
    with Rerun(vm, Layout(drive), "pygamer", trace) as rerun:
        assert rerun.run(trace.scripts[-1], HEAP_KB, lock=False).error == ""


def test_each_board_is_priced_and_judged_as_itself(capsys, tmp_path, no_vm):
    folder = kit.add_game(tmp_path, draw="self.text.grid.x ^= 1")
    (folder / "bot.py").write_text("def play(game):\n    yield from [0] * 9")

    def figures(*flags):
        return last_json(lantern(capsys, "bench", folder, "--json", "--board", *flags)[1])

    pygamer, sprig = figures("pygamer"), figures("hack_club_sprig")
    assert 1.6 < sprig["frame_ms_p99"] / pygamer["frame_ms_p99"] < 1.8
    assert "frame_ms_p99" in pygamer["over_budget"] and sprig["over_budget"] == ["frames_a_second"]
    assert sprig["frames_a_second"] == pytest.approx(1000 / sprig["frame_ms_p99"], abs=1)
    sharp, large = (figures("seeeduino_wio_terminal", "--picture", p) for p in ("sharp", "large"))
    assert sharp["frame_ms_p99"] == pytest.approx(pygamer["frame_ms_p99"], rel=0.03)
    assert large["pixels_mean"] > 3.5 * sharp["pixels_mean"]
    code, _, error = lantern(capsys, "bench", folder, "--picture", "large")
    assert code and "has one size" in error


def test_all_boards_gives_a_row_for_each_picture_of_each_board(capsys, tmp_path):
    folder = kit.add_game(tmp_path)
    code, table, _ = lantern(capsys, "bench", folder, "--all-boards", "--frames", "6")
    rows = [row.strip("|").split("|") for row in table.splitlines()[2:]]
    assert code == 0 and [int(cell) for *_, cell in rows] == pytest.approx([60] * 12, abs=2)
    assert [cell.strip() for cell in rows[3][:2]] == ["`pajenicko_picopad`", "large"]

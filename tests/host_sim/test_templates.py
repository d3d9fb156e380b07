"""Every template, as `lantern new` makes it."""

import importlib
import inspect
import shutil
from pathlib import Path

import pytest

from host_sim import templates
from host_sim.bench.heap import Rerun
from host_sim.bench.report import Report, as_json
from host_sim.bench.runs import runs_of
from host_sim.budgets import BOARD_HEAP_KB, HEAP_KB
from host_sim.cli.new import TEMPLATES
from host_sim.device.layout import Layout
from host_sim.probe import bots
from host_sim.testing import headless
from tests import kit
from tests.kit import lantern

FOLDER = Path(templates.__file__).parent
each_template = pytest.mark.parametrize("template", TEMPLATES)


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_list_names_every_template(capsys):
    status, out, _ = lantern(capsys, "new", "--list")
    listed = sorted(line.split()[0] for line in out.splitlines())
    assert (status, listed) == (0, sorted(path.parent.name for path in FOLDER.glob("*/game.toml")))


@pytest.mark.parametrize(
    ("words", "message"),
    [("mine --from ../moth", "no template '../moth': use hello, "), ("--from hello", "a name")],
)
def test_a_wrong_template_or_no_name_makes_nothing(capsys, tmp_path, words, message):
    status, _, err = lantern(capsys, "new", *words.split())
    assert status == 2 and message in err and not any(tmp_path.iterdir())


@each_template
def test_it_has_its_title_and_passes_the_check(capsys, tmp_path, template):
    name = "the_longest_name_allowed"
    lantern(capsys, "new", name, "--from", template)
    assert [n for n, data in kit.contents(tmp_path).items() if b"TITLE" in data] == []
    assert "no errors, no warnings" in lantern(capsys, "check", name)[1]
    console = headless(tmp_path / name)
    assert console.console.title == "The Longest Name Allowed"
    assert getattr(console.modules.get("lantern.gfx.text"), "clipped", b"") == b""


def own_tests():
    for template in TEMPLATES:
        module = importlib.import_module(f"host_sim.templates.{template}.test_game")
        for name, test in vars(module).items():
            if name.startswith("test_"):
                yield pytest.param(test, id=f"{template}-{name}")


@pytest.mark.parametrize("test", list(own_tests()))
def test_its_own_tests_pass(request, test):
    test(*map(request.getfixturevalue, inspect.signature(test).parameters))


@pytest.mark.parametrize("template", ["platformer", "adventure"])
def test_its_maps_are_what_import_makes_of_them(capsys, tmp_path, template):
    maps, fresh = FOLDER / template / "maps", tmp_path / "maps"
    shutil.copytree(maps, fresh, ignore=shutil.ignore_patterns("*.csv", "*.toml", "*.bmp"))
    for path in sorted(fresh.glob("*.tmx")):
        assert lantern(capsys, "import", path)[0] == 0
    assert kit.contents(fresh) == kit.contents(maps)


def test_the_platformer_has_half_the_lines_of_the_hopper():
    def lines(folder, names):
        return sum((folder / f"{name}.py").read_bytes().count(b"\n") for name in names.split())

    hopper = Path(__file__).parents[1] / "released/hopper"
    assert lines(FOLDER / "platformer", "rules view") * 2 <= lines(hopper, "rules view body")


def assert_fits_and_never_allocates(vm, layout, trace):
    with Rerun(vm, layout, "pygamer", trace) as rerun:
        assert trace.error + rerun.run(trace.scripts[-1], HEAP_KB, lock=True).error == ""


def test_the_platformers_start_fits_the_heap_and_never_allocates(vm):
    layout = Layout()
    run = runs_of(layout, layout.add_game(FOLDER / "platformer"))[0]
    assert_fits_and_never_allocates(vm, layout, run.trace(layout, frames=200, metered=False))


@pytest.mark.slow
@each_template
def test_a_whole_run_is_inside_the_budgets(vm, template):
    layout = Layout()
    run = runs_of(layout, layout.add_game(FOLDER / template))[0]
    report = Report(run.label, trace := run.trace(layout), None, True)
    assert as_json(template, [report])["over_budget"] == [], report.table()
    assert_fits_and_never_allocates(vm, layout, trace)


@pytest.mark.slow
@each_template
def test_a_copy_of_the_source_runs_in_a_pygamers_heap(vm, template):
    layout = Layout()
    layout.compiles = False
    trace = runs_of(layout, layout.add_game(FOLDER / template))[0].trace(layout, metered=False)
    with Rerun(vm, layout, "pygamer", trace) as rerun:
        assert trace.error + rerun.run(trace.scripts[-1], BOARD_HEAP_KB, lock=False).error == ""


@pytest.mark.slow
@each_template
def test_random_buttons_break_nothing(template):
    console = headless(FOLDER / template, seed=3)
    for _, held in zip(range(8000), bots.monkey(5)):
        assert console.run(1, held).errors == []

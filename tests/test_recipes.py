"""Each recipe of docs/recipes.md, made as the page says and then played."""

import re
from pathlib import Path

import pytest

from host_sim.bench.report import Report, as_json
from host_sim.bench.runs import runs_of
from host_sim.device.layout import Layout
from host_sim.testing import headless
from lantern.core.pad import RIGHT, UP, A, B
from tests.kit import lantern

PAGE = (Path(__file__).parents[1] / "docs/recipes.md").read_text("utf-8")
RECIPES = dict(section.split("\n", 1) for section in PAGE.split("\n## ")[1:])


@pytest.fixture
def cook(capsys, tmp_path, monkeypatch):
    def cook(heading, template="hello"):
        monkeypatch.chdir(tmp_path)
        lantern(capsys, "new", "dish", "--from", template)
        for name, code in re.findall(r"`(\S+)`:\s*```\w+\n(.*?)```", RECIPES[heading], re.DOTALL):
            (tmp_path / "dish" / name).parent.mkdir(exist_ok=True)
            (tmp_path / "dish" / name).write_text(code, "utf-8")
        status, out, _ = lantern(capsys, "check", "dish")
        assert status == 0, out
        return tmp_path / "dish"

    return cook


def test_every_recipe_is_tried_here():
    assert list(RECIPES) == re.findall(r'cook\("([\w ,]+)"', Path(__file__).read_text("utf-8"))


def test_a_second_screen(cook):
    console = headless(cook("A second screen"))
    assert "Ghosts float" in console.press(A).text()
    assert "Ghosts" not in console.press(B).text() and "Boo!" in console.text()


def test_a_grid_a_counter_and_undo(cook):
    console = headless(cook("A grid, a counter and undo")).press(RIGHT, UP, UP, B)
    assert (console.game.x, console.game.y) == (80, 32) and "Moves   2" in console.text()
    assert console.press(B, B, B).game.x == 64


def test_a_save(cook, tmp_path):
    folder = cook("A save")
    with headless(folder, saves=tmp_path / "saves") as console:
        console.run(9, RIGHT).press(A).run(5, RIGHT)
    assert headless(folder, saves=tmp_path / "saves").game.x == 72 + 9


def test_a_scrolling_level(cook):
    console = headless(cook("A scrolling level", "platformer"))
    assert console.run(60, RIGHT).game.hero.x == 8 * 16 - 4
    before = console.run(20, UP).panel.rgb565()
    assert console.run(20, RIGHT).game.hero.x == 8 * 16 + 36
    changed = sum(a != b for a, b in zip(before, console.panel.rgb565()))
    assert changed > 5000, "the ground has moved, and not just the hero"


def test_a_tune(cook):
    console = headless(cook("A tune"))
    assert [console.press(A).console.speaker.tune for _ in range(2)] == ["waltz", ""]
    assert console.errors == []


def test_a_frame_that_is_too_slow(cook):
    def misses():
        layout = Layout()
        run = runs_of(layout, layout.add_game(folder))[0]
        return as_json("dish", [Report("", run.trace(layout, frames=40), None, True)])[
            "over_budget"
        ]

    folder = cook("A frame that is too slow")
    assert misses() == ["frame_ms_p99"]
    lines = (folder / "view.py").read_text("utf-8").splitlines()
    cure = RECIPES["A frame that is too slow"].split("```python\n")[-1].split("```")[0]
    (folder / "view.py").write_text("\n".join([*lines[:-1], cure]), "utf-8")
    assert misses() == []

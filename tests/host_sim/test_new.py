import shlex
import subprocess
import sys

import pytest
from PIL import Image

from host_sim.bench.heap import Rerun
from host_sim.bench.runs import runs_of
from host_sim.budgets import ENGINE_KB, HEAP_KB
from host_sim.device.layout import Layout
from tests import kit
from tests.kit import lantern, last_json


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_new_game_plays_wins_and_passes_its_tests(capsys, tmp_path):
    assert lantern(capsys, "new", "moth_chase")[0] == 0
    assert 'title = "Moth Chase"' in (tmp_path / "moth_chase/game.toml").read_text("utf-8")
    _, out, _ = lantern(
        capsys, "play", "moth_chase", "--bot", "--headless", "--json", "--gif", "a.gif"
    )
    assert last_json(out)["outcome"] == "won"
    with Image.open("a.gif") as gif:
        lengths = [gif.seek(n) or gif.info["duration"] for n in range(gif.n_frames)]
        assert gif.size == (160, 128) and sum(lengths) == pytest.approx(
            last_json(out)["frames"] / 0.06, rel=0.02
        )
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "moth_chase"], capture_output=True, text=True
    )
    assert "3 passed" in done.stdout


def test_the_engine_keeps_no_more_than_its_budget_under_the_template(capsys, tmp_path, vm):
    """The game's own code and art are taken out. Its sounds, and all that it imports, stay."""
    lantern(capsys, "new", "moth")
    bodies = {
        "rules.py": "class Game(Rules):\n    def step(self, pad): pass",
        "view.py": "class View:\n    def __init__(self, game): pass\n    def draw(self): pass",
    }
    for name, body in bodies.items():
        path = tmp_path / "moth" / name
        imports = [line for line in path.read_text("utf-8").splitlines() if " import " in line]
        path.write_text("\n".join([*imports, body]))
    (tmp_path / "moth/bot.py").unlink()
    layout = Layout()
    run = runs_of(layout, layout.add_game(tmp_path / "moth"))[0]
    trace = run.trace(layout, frames=100, metered=False)
    with Rerun(vm, layout, "pygamer", trace) as rerun:
        outcome = rerun.run(trace.scripts[-1], HEAP_KB, lock=False, ticks=60)
    print(f"The engine keeps {outcome.kept_kb:.1f} KB")
    assert outcome.error == "" and 0 < outcome.kept_kb <= ENGINE_KB


def test_it_appears_in_the_launcher(capsys):
    lantern(capsys, "new", "aardvark")
    lantern(capsys, "play", "--headless", "--frames", 1, "--screenshot", "with.png")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir("aardvark")
        lantern(capsys, "play", "--headless", "--frames", 1, "--screenshot", "../without.png")
    icon = Image.open("aardvark/icon.bmp").convert("RGB").point(lambda v: v >> 3).tobytes()
    shown = [
        Image.open(f"{name}.png").crop((116, 28, 148, 60)).point(lambda v: v >> 3).tobytes()
        for name in ("with", "without")
    ]
    assert shown[0] == icon != shown[1]


def test_in_a_checkout_it_goes_into_games(capsys, tmp_path, monkeypatch):
    for folder in ("lib/lantern", "games"):
        (tmp_path / folder).mkdir(parents=True)
    monkeypatch.chdir("lib")
    lantern(capsys, "new", "moth")
    assert (tmp_path / "games/moth/rules.py").exists()


@pytest.mark.parametrize(
    "name",
    [
        "Moth",
        "my game",
        "../up",
        "9lives",
        "class",
        "random",
        "greenlet",
        "lantern",
        "stars",
        "mine",
        "é",
        "",
    ],
)
def test_a_bad_or_taken_name_is_refused(capsys, tmp_path, name):
    (tmp_path / "mine").write_text("notes")
    status, _, err = lantern(capsys, "new", name)
    assert status == 2 and f"'{name}'" in err
    assert [path.name for path in tmp_path.iterdir()] == ["mine"]


def test_a_crash_leaves_a_recording_that_reproduces_it(capsys, tmp_path):
    folder = kit.add_game(tmp_path, step="assert self.rng.below(100), 'unlucky %d' % self.ticks")
    status, _, err = lantern(capsys, "play", folder, "--headless", "--seed", 4)
    hint, failure = err.splitlines()
    assert status == 1 and "unlucky" in failure
    again = lantern(capsys, *hint.split(": lantern ")[1].split(), "--headless")
    assert again[0] == 1 and again[2].splitlines() == [failure]


@pytest.mark.parametrize("name", ["moth.old", "m" * 33])
@pytest.mark.parametrize("command", ["play --headless", "bench", "deploy staged"])
def test_a_folder_that_a_board_cannot_start_is_refused(capsys, tmp_path, command, name):
    (tmp_path / "staged").mkdir()
    status, _, err = lantern(capsys, *command.split(), kit.add_game(tmp_path, name))
    assert status == 2 and f"rename the folder '{name}'" in err
    assert not any((tmp_path / "staged").iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="its shells quote in another way")
def test_the_line_that_replays_a_crash_can_be_pasted(capsys, tmp_path):
    step = """
        import board, supervisor
        assert not (board.board_id == "pybadge" and supervisor.runtime.usb_connected), "here"
    """
    folder = kit.add_game(tmp_path / "My Documents", step=step)
    _, _, err = lantern(capsys, "play", folder, "--headless", "--board", "pybadge", "--usb")
    hint, failure = err.splitlines()
    again = lantern(capsys, *shlex.split(hint.split(": lantern ")[1]), "--headless")
    assert again[0] == 1 and again[2].splitlines() == [failure]

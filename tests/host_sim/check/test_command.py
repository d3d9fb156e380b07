"""`lantern check` on whole games, and what a deploy makes of its findings."""

import shutil
from pathlib import Path

import pytest

from host_sim.paths import FIRMWARE
from tests import kit
from tests.kit import lantern


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def check(capsys, game="games/counter"):
    status, out, err = lantern(capsys, "check", game)
    assert err == ""
    return status, [line.replace("\\", "/") for line in out.splitlines()]


def deploy(capsys, board):
    flags = ("--only", "counter", "--source", "--dry-run")
    status, out, err = lantern(capsys, "deploy", board, "games/counter", *flags)
    return status, out + err


@pytest.fixture(autouse=True)
def short_trials(monkeypatch):
    monkeypatch.setattr("host_sim.cli.check.TICKS", 20)


def test_the_first_releases_game_passes(capsys):
    status, lines = check(capsys, FIRMWARE / "tests/released/hopper")
    assert status == 0 and lines[0].startswith("hopper: no errors, no warnings.")


def test_all_faults_of_files_are_told_at_once(capsys, tmp_path):
    step = """
        if self.ticks < 0:
            self.emit("jump"), self.go("shop"), Passage(self, "end")
            self.tune = "boss"
            csv.layer(self.folder + "map.csv"), toml.read(self.folder + "foes.toml")
        from lantern.core import csv, toml
        from lantern.core.story import Passage
    """
    draw = """
        from lantern.gfx.sprites import Sheet
        if not self.game: Sheet(self.game.folder + "icon.bmp", 12), Sheet(stage.folder + "cut.bmp")
    """
    folder = kit.add_game(tmp_path, step=step, draw=draw)
    (folder / "map.csv").write_text("1,2\n3\n")
    (folder / "foes.toml").write_text("[bat]\nspeed = fast\n")
    (folder / "cut.bmp").write_bytes((folder / "icon.bmp").read_bytes()[:200])
    (folder / "tables").mkdir()
    (folder / "tables/story.txt").write_text("== start\nHello")
    status, lines = check(capsys)
    expected = [
        "cut.bmp:1: error: this picture cannot be shown: the file is cut short.",
        "foes.toml:2: error: expected a number",
        "map.csv:2: error: 1 columns, but line 1 has 2.",
        "rules.py:24: error: tables/story.txt: there is no line == end.",
        "rules.py:24: warning: the event jump has no sound.",
        "rules.py:24: error: the game has no scenes/shop.py.",
        "rules.py:25: error: sounds.toml has no tune [boss].",
        "view.py:17: error: icon.bmp is 32x32, which is no grid of 12x12 tiles.",
    ]
    assert (status, lines.pop()) == (1, "counter: 7 errors, 1 warning.")
    for line, start in zip(lines, expected, strict=True):
        assert line.startswith("games/counter/" + start)


def test_a_warning_alone_passes_and_the_game_may_be_the_current_folder(
    capsys, tmp_path, monkeypatch
):
    monkeypatch.chdir(kit.add_game(tmp_path, step="self.emit('selct')"))
    status, out, _ = lantern(capsys, "check")
    assert status == 0 and out.startswith("rules.py:22: warning:") and "mean select?" in out


@pytest.mark.parametrize(
    ("step", "words", "refused"),
    [
        ("import itertools", "no module itertools", True),
        ("str(1).zfill(2)", "zfill", True),
        ("self.kept.size += 1", "does not start: AttributeError", True),
        ("self.ticks < 0 and str(1).zfill(2)", "zfill", False),
        ("open(self.folder + 'ICON.bmp')", "another case", False),
        ("assert self.ticks < 9", "stops after 9 ticks of random buttons", False),
        pytest.param("if self.ticks < 0: import enum", "enum", False, marks=pytest.mark.slow),
        pytest.param("self.half = self.ticks / 2", "float", False, marks=pytest.mark.slow),
        pytest.param("while self.ticks > 3: pass", "draws nothing", False, marks=pytest.mark.slow),
    ],
)
def test_deploy_refuses_only_what_cannot_start(capsys, tmp_path, board, step, words, refused):
    kit.add_game(tmp_path, step=step)
    status, (line, _) = check(capsys)
    assert status == 1 and line.startswith("games/counter/rules.py:22: error:") and words in line
    status, told = deploy(capsys, board)
    needs_play = "ticks of" in words or "draws" in words  # which a deploy leaves out
    assert status == 2 * refused and (line in told or needs_play)


def test_a_library_on_the_drive_counts(capsys, tmp_path, board):
    kit.add_game(tmp_path, step="import itertools")
    (board / "lib").mkdir()
    (board / "lib/itertools.mpy").touch()
    status, told = deploy(capsys, board)
    assert status == 0 and "itertools" not in told


def test_an_empty_file_is_named(capsys, tmp_path):
    step = "from lantern.core import csv; csv.layer(self.folder + 'map.csv')"
    (kit.add_game(tmp_path, step=step) / "map.csv").touch()
    status, (line, _) = check(capsys)
    assert status == 1 and line.startswith("games/counter/map.csv:1: error: the file is empty.")


def test_a_level_that_the_trial_does_not_reach_is_read_too(capsys):
    lantern(capsys, "new", "leap", "--from", "platformer")
    Path("leap/maps/level2-ground.csv").unlink()
    status, (line, _) = check(capsys, "leap")
    assert status == 1 and line.startswith("leap/maps/level2.toml:1: error: maps/level2-ground.csv")


def test_a_tables_mistake_is_told_at_its_line(capsys):
    shutil.copytree(FIRMWARE / "games/asteroids", "rocks")
    table = Path("rocks/tables/settings.toml")
    table.write_text("[extra]\ncolour = 3\n" + table.read_text("utf-8"), "utf-8")
    status, lines = check(capsys, "rocks")
    assert status == 1 and lines[0].startswith("rocks/tables/settings.toml:2: error: [extra] col")


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        (
            "return pack((self.count, ",
            "return list((self.count, ",
            "24: error: save() returns list",
        ),
        ("data, version):", "data, version, slot):", "27: error: the game cannot read its"),
        ("unpack(data)[0]", "unpack(data).count.real", "28: error: the game stops when it saves"),
        ("    def load", "    def pause_entries(self): return ('Undo')\n    def load", "a comma"),
    ],
)
def test_what_only_a_later_start_or_the_pause_menu_would_show(capsys, tmp_path, old, new, told):
    rules = kit.add_game(tmp_path, step="self.count = 1") / "rules.py"
    rules.write_text(rules.read_text("utf-8").replace(old, new), "utf-8")
    status, (line, _) = check(capsys)
    assert status == 1 and line.startswith("games/counter/rules.py:") and told in line


def test_a_load_that_calls_as_deep_as_a_board_allows_passes(capsys, tmp_path):
    rules = kit.add_game(tmp_path, step="self.count = 1") / "rules.py"
    deep = "        self.down(7)\n\n    def down(self, n):\n        return n and self.down(n - 1)\n"
    rules.write_text(rules.read_text("utf-8") + deep, "utf-8")
    assert check(capsys)[0] == 0

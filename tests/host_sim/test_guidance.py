"""What the command tells someone who is lost: help, the nearest name, and where a crash was."""

import json
import re
import shlex
import tomllib
from pathlib import Path

import pytest

from host_sim import cli
from host_sim.bench import vm
from host_sim.bench.runs import runs_of
from host_sim.device.layout import Layout
from host_sim.paths import FIRMWARE
from host_sim.templates.hello.rules import Game as Hello
from host_sim.testing import Player, headless
from tests import kit
from tests.kit import lantern


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def printed(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        cli.main(list(arguments))
    assert not stop.value.code
    return capsys.readouterr().out


def test_the_version(capsys):
    project = tomllib.loads((FIRMWARE / "pyproject.toml").read_text("utf-8"))["project"]
    assert printed(capsys, "--version") == f"lantern {project['version']}\n"


@pytest.mark.parametrize("command", ["", *cli.build_parser().commands])
def test_every_help_has_examples_that_parse(capsys, command):
    lines = re.findall(r"^  lantern (.*?) +#", printed(capsys, *command.split(), "--help"), re.M)
    used = {cli.parse(shlex.split(line)).command for line in lines if "--help" not in line}
    assert used == {command} if command else len(used) > 1


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("paly stars", "'play'"),
        ("stars", "'play stars'"),
        ("play astroids", "'asteroids'"),
        ("bench Stars", "'stars'"),
        ("play harvest", "'farm'"),
        ("play games/countr", "'games/counter'"),
        ("deploy games/countr", "'games/counter'"),
        ("deploy games/countr .", "'games/counter'"),
        ("play stars --hedless", "--headless"),
    ],
)
def test_a_slip_gets_the_nearest_name(capsys, tmp_path, line, meant):
    kit.add_game(tmp_path)
    status, _, err = lantern(capsys, *line.split())
    assert status == 2 and f"did you mean {Path(meant)}?" in err


@pytest.mark.parametrize("command", ["play --headless", "bench"])
def test_a_crash_starts_at_the_games_own_frames(capsys, tmp_path, command):
    kit.add_game(tmp_path, step="unpack(None)")
    status, out, _ = lantern(capsys, *command.split(), "games/counter", "--frames", 5)
    files = re.findall(r'File "(.*)", line \d+', out)
    assert status == 1 and Path(files[0]) == Path("games/counter/rules.py")
    assert set(files[1:]) == {"/lib/lantern/core/pack.py"}
    assert re.search(r"line 22, in step\n +unpack\(None\)\n", out)


def test_a_snapshot_that_fails_is_a_crash_like_any_other(capsys, tmp_path):
    with open(kit.add_game(tmp_path) / "rules.py", "a") as rules:
        rules.write("\n    def snapshot(self):\n        return self.scor\n")
    status, out, err = lantern(capsys, "play", "games/counter", "--headless", "--json")
    assert status == 1 and "return self.scor" in out and "host_sim" not in out + err


def test_a_bots_mistake_in_a_bench_names_its_line(capsys, tmp_path):
    (kit.add_game(tmp_path) / "bot.py").write_text("def play(game):\n    yield game.nope")
    status, out, _ = lantern(capsys, "bench", "games/counter")
    assert status == 1 and "bot.py line 2: AttributeError" in out


def test_a_game_with_no_bot_is_benched_with_the_seeds_buttons(tmp_path):
    layout = Layout()
    name = layout.add_game(kit.add_game(tmp_path))
    buttons = [
        runs_of(layout, name, seed)[0].trace(layout, frames=40, metered=False).recording.buttons
        for seed in (1, 1, 2)
    ]
    assert buttons[0] == buttons[1] != buttons[2] and len(set(buttons[0][:40])) > 2


@pytest.mark.parametrize("machine", ["x86_64", "arm64"])
def test_a_bench_without_the_vm_says_how_to_get_it(capsys, tmp_path, monkeypatch, machine):
    monkeypatch.delenv("LANTERN_VM", raising=False)
    monkeypatch.setattr(vm, "folder", lambda: tmp_path)
    monkeypatch.setattr(vm.platform, "machine", lambda: machine)
    err = lantern(capsys, "bench", kit.add_game(tmp_path), "--frames", 2)[2]
    assert re.fullmatch(r"Heap and allocation were not measured: .* -m host_sim.bench.vm.\n", err)


def test_headless_takes_a_folder_as_text(tmp_path):
    assert "count" in headless(str(kit.add_game(tmp_path))).text()


def test_a_new_game_leads_pyright_to_this_python(capsys, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.prefix", str(tmp_path / "env"))
    lantern(capsys, "new", "moth")
    settings = json.loads((tmp_path / "moth/pyrightconfig.json").read_text("utf-8"))
    assert settings == {"venvPath": "..", "venv": "env"}
    layout = Layout()
    layout.add_game(tmp_path / "moth")
    assert not [path for path in layout.device_files() if re.search("pyright|typed", path)]


def test_a_title_given_for_a_name_is_respelt(capsys):
    status, _, err = lantern(capsys, "new", "Crate Pusher!")
    assert status == 2 and "as in crate_pusher." in err


@pytest.mark.parametrize("command", ["play", "check", "bench", "web"])
def test_inside_a_games_folder_a_command_means_that_game(tmp_path, monkeypatch, command):
    assert cli.parse([command]).game is None
    monkeypatch.chdir(kit.add_game(tmp_path))
    assert [cli.parse([command, *more]).game for more in ([], ["stars"])] == [".", "stars"]
    assert cli.parse(["play", "--drive", "staged"]).game is None


def test_a_bot_that_forgets_to_yield_is_told_so(capsys, tmp_path, monkeypatch):
    folder = kit.add_game(tmp_path)
    (folder / "bot.py").write_text("def play(game): pass")
    status, _, err = lantern(capsys, "play", folder, "--bot", "--headless", "--frames", "2")
    assert status == 1 and "yield from tap(A)" in err
    with pytest.raises(TypeError, match="yield from tap"):
        Player(Hello).play(lambda game: None)


def test_the_bot_of_a_game_on_a_drive_is_the_one_in_its_folder_here(capsys, drive):
    kit.add_game(drive)
    Path("counter").mkdir()
    Path("counter/bot.py").write_text("def play(game): yield 'up'")
    words = ("play", "counter", "--drive", drive, "--bot", "--headless", "--frames", "2")
    assert "not 'up'" in lantern(capsys, *words)[2]


def test_the_bench_says_what_a_game_that_scrolls_too_often_should_do(capsys, monkeypatch):
    monkeypatch.setattr(vm, "find", lambda: None)
    lantern(capsys, "new", "fox", "--from", "platformer")
    manifest = Path("fox/game.toml")
    manifest.write_bytes(manifest.read_bytes().replace(b"rate = 30", b"rate = 60"))
    status, out, _ = lantern(capsys, "bench", "fox", "--frames", "55")
    assert status == 1 and "write rate = 30 in game.toml" in out

"""What `lantern deploy` compiles, and going between that and source."""

import json
import shutil
import zipfile

import pytest

from host_sim.device import mpy
from host_sim.device.layout import Layout
from host_sim.paths import FIRMWARE
from lantern.core.pad import A, B
from tests import kit
from tests.kit import contents, deploy, lantern

STARS = ("--only", "stars")
SAVES = b"precious" * 2560


def modules(folder, suffix):
    return {path for path in contents(folder) if path.endswith(suffix)}


def play(capsys, game, *drive):
    status, out, err = lantern(capsys, "play", game, "--headless", "--json", "--frames", 30, *drive)
    assert (status, err) == (0, "")
    return kit.last_json(out)


def test_all_but_the_entry_files_are_compiled_and_every_game_plays(board, capsys):
    deploy(capsys, board)
    games = Layout().games()
    assert modules(board, ".py") == {"code.py", *(f"games/{game}/main.py" for game in games)}
    assert {(board / path).read_bytes()[:4] for path in modules(board, ".mpy")} == {b"C\6\0\x1f"}
    for game in games:
        assert play(capsys, game, "--drive", board) == play(capsys, game)
    assert "Broken" not in kit.start(board).text()


@pytest.mark.parametrize(
    "reason", ["--source", "mpy-cross is not installed", "11.0.0 is not known"]
)
def test_source_is_deployed_with_the_reason(board, capsys, monkeypatch, reason):
    if "mpy-cross" in reason:
        monkeypatch.setattr(mpy, "has_compiler", lambda: False)
    elif "11" in reason:
        kit.blank_board(board, "11.0.0")
    assert reason in deploy(capsys, board, *STARS, *[reason] * (reason == "--source"))
    assert not modules(board, (".mpy", ".zip")) and "games/stars/rules.py" in contents(board)
    assert play(capsys, "stars", "--drive", board)["frames"] == 30


@pytest.mark.parametrize("before", ["source", "source by hand", "compiled"])
@pytest.mark.parametrize("stop_after", [None, 1, 60, 141])
def test_changing_form_leaves_nothing_stale_even_if_it_is_interrupted(
    board, tmp_path, capsys, before, stop_after
):
    old, new = ([], ["--source"]) if before == "compiled" else (["--source"], [])
    deploy(capsys, board, *STARS, *old)
    if "hand" in before:
        (board / "lib/lantern/.installed").unlink()
    (board / "lantern_data/saves.bin").write_bytes(SAVES)
    reference = kit.blank_board(tmp_path / "reference")
    deploy(capsys, reference, *STARS, *new)
    if stop_after:
        with kit.unplugged_after(stop_after):
            assert lantern(capsys, "deploy", board, *STARS, *new)[0] == 2
        assert kit.start(board).press(A).run(2).game_name == "stars"
    deploy(capsys, board, *STARS, *new)
    assert contents(board) == contents(reference) | {"lantern_data/saves.bin": SAVES}


def test_an_owner_changes_a_game_on_the_drive_and_a_deploy_backs_that_up(board, capsys):
    deploy(capsys, board, *STARS)
    compiled = contents(board)
    with zipfile.ZipFile(board / "games/stars/lantern_source.zip") as archive:
        mine = archive.read("rules.py") + b"\nprint('mine')\n"
    assert mine.startswith((FIRMWARE / "games/stars/rules.py").read_bytes())
    (board / "games/stars/rules.py").write_bytes(mine)
    assert kit.start(board, "stars").serial == "mine\n"

    assert "lantern_backup" in deploy(capsys, board, *STARS)
    assert contents(board) == compiled | {"lantern_backup/games/stars/rules.py": mine}


def test_an_added_game_plays_from_the_drive_alone_and_follows_it_to_source(board, tmp_path, capsys):
    folder = kit.add_game(tmp_path / "work", "mine")
    rules = (folder / "rules.py").read_bytes()
    deploy(capsys, board, folder, *STARS)
    shutil.rmtree(folder)
    assert kit.start(board, "mine").press(A).game.count == 1

    other = kit.blank_board(tmp_path / "other")
    deploy(capsys, other, board / "games/mine", "--only", "mine")
    assert contents(other / "games/mine") == contents(board / "games/mine")

    deploy(capsys, kit.blank_board(board, "11.0.0"), *STARS)
    assert not modules(board, (".mpy", ".zip"))
    assert (board / "games/mine/rules.py").read_bytes() == rules
    assert "Already up to date" in deploy(capsys, board, *STARS)
    assert json.loads((board / "lib/lantern/.installed").read_text())["added_games"] == ["mine"]


def test_a_file_that_cuts_its_own_name_stays_source(board, tmp_path, capsys):
    folder = kit.add_game(tmp_path, draw="open(__file__[:-len('view.py')] + 'game.toml').close()")
    deploy(capsys, board, folder, "--only", "counter")
    assert modules(board / "games", ".mpy") == {"counter/rules.mpy"}
    assert kit.start(board, "counter").run(2).errors == []


def test_a_byte_order_mark_does_not_reach_the_board(board, tmp_path, capsys):
    rules = kit.add_game(tmp_path) / "rules.py"
    source = rules.read_bytes().replace(b"\n", b"\r\n")
    rules.write_bytes(b"\xef\xbb\xbf" + source)
    deploy(capsys, board, rules.parent, "--only", "counter")
    assert kit.start(board, "counter").press(A).game.count == 1
    deploy(capsys, board, rules.parent, "--only", "counter", "--source")
    assert (board / "games/counter/rules.py").read_bytes() == source


@pytest.mark.parametrize("name", ["main.py", "view.py"])
@pytest.mark.parametrize("how", ["compiled", "--source", "no compiler"])
def test_a_syntax_error_stops_the_deploy_first(board, tmp_path, capsys, monkeypatch, name, how):
    (kit.add_game(tmp_path) / name).write_text("x = 1\n\ndef (:\n")
    monkeypatch.setattr(mpy, "has_compiler", lambda: how != "no compiler")
    flags = [how] * (how == "--source")
    status, _, err = lantern(capsys, "deploy", board, tmp_path / "games/counter", *flags)
    assert status == 2 and f"games/counter/{name}:3: error: SyntaxError" in err
    assert list(contents(board)) == ["boot_out.txt"]


def test_a_crash_names_the_source_file_and_its_line(board, tmp_path, capsys):
    folder = kit.add_game(tmp_path, step="if pad.pressed & B: 1 // 0")
    line = (folder / "rules.py").read_text().split("1 // 0")[0].count("\n") + 1
    deploy(capsys, board, folder, "--only", "counter")
    sim = kit.start(board, "counter").press(B).run(3)
    assert f"games/counter/rules.py line {line}" in kit.words(sim)


@pytest.mark.parametrize("folder", ["lib", "games"])
def test_files_of_another_format_ask_for_a_deploy(board, capsys, folder):
    deploy(capsys, board, *STARS)
    kit.age_compiled_files(board / folder)
    sim = kit.start(board).press(A).run(3)
    assert "lantern deploy" in (sim.serial if folder == "lib" else kit.words(sim))


def test_the_simulator_never_runs_a_source_that_is_not_the_mpys(board, capsys):
    deploy(capsys, board, *STARS)
    (board / "games/stars/model/sky.mpy").write_bytes(
        mpy.build("games/stars/model/sky.py", b"other = 1")
    )
    status, _, err = lantern(capsys, "play", "stars", "--drive", board, "--headless")
    assert status == 1 and "does not have the source of games/stars/model/sky.mpy" in err

"""An owner's games and edits, through later deploys."""

import shlex
import shutil

import pytest

from host_sim.device.layout import Layout
from host_sim.paths import FIRMWARE
from tests import kit
from tests.host_sim.deploy.drives import ignoring_case, on_fat
from tests.kit import contents, deploy, lantern

STARS = ("--only", "stars")
CROPS = "games/farm/tables/crops.toml"


def edit(path, text="# mine\n"):
    path.write_bytes(path.read_bytes() + text.encode())
    return path.read_bytes()


@pytest.mark.parametrize("name", ["stars", "Stars"])
def test_your_game_of_a_bundled_name_stays_until_you_go_back(board, tmp_path, capsys, name):
    bundled = shutil.copytree(board, tmp_path / "bundled")
    deploy(capsys, bundled, *STARS)
    shutil.copytree(bundled, board, dirs_exist_ok=True)
    assert "is your game" in deploy(capsys, board, kit.add_game(tmp_path, name), *STARS)
    mine = contents(board / "games" / name)
    assert Layout(board).games() == [name] and "model/sky.mpy" not in mine

    out = deploy(capsys, board, *STARS)
    assert f"{name} is your game, not the bundled one" in out and "Already up to date" in out
    back = shlex.split(out.partition("To go back: lantern deploy")[2].splitlines()[0])
    assert "your games/stars/rules.mpy is replaced" in deploy(capsys, *back, *STARS)
    assert contents(board / "games") == contents(bundled / "games")
    same = {path: data for path, data in mine.items() if path in ("main.py", "icon.bmp")}
    assert contents(board / "lantern_backup/games/stars") | same == mine


def test_deleting_your_game_brings_the_bundled_one_back(board, tmp_path, capsys):
    deploy(capsys, board, kit.add_game(tmp_path, "stars"), *STARS)
    shutil.rmtree(board / "games/stars")
    assert "your game" not in deploy(capsys, board, *STARS)
    assert (board / "games/stars/model/sky.mpy").exists()


def test_a_name_that_could_mean_two_games(board, tmp_path, capsys, monkeypatch):
    mine, other = kit.add_game(tmp_path, "stars"), kit.add_game(tmp_path / "other", "Stars")
    assert "would be one game on a board" in lantern(capsys, "deploy", board, mine, other)[2]
    play = ("play", "--headless", "--frames", 1)
    monkeypatch.chdir(mine.parent)
    assert "the bundled game. For the folder here: ./stars" in lantern(capsys, *play, "stars")[2]
    assert lantern(capsys, *play, "./stars")[::2] == (0, "")
    monkeypatch.chdir(FIRMWARE / "games")
    assert lantern(capsys, *play, "stars")[::2] == (0, "")


def test_edits_stay_even_after_deploying_the_drives_own_folder(board, capsys):
    deploy(capsys, board, "--only", "farm")
    edits = {path: edit(board / path) for path in (CROPS, "boards.toml", "games/farm/sounds.toml")}
    before = contents(board)
    for folder in ([], [board / "games/farm"], []):
        out = deploy(capsys, board, *folder, "--only", "farm")
        assert all(f"your {path} stays" in out for path in edits) and contents(board) == before
    (board / CROPS).unlink()
    deploy(capsys, board, "--only", "farm")
    assert (board / CROPS).read_bytes() == (FIRMWARE / CROPS).read_bytes()


@pytest.mark.parametrize("name", ["stars", "moth"])
def test_code_that_is_deployed_from_the_drive_itself_stays_the_owners(
    board, tmp_path, capsys, name
):
    deploy(capsys, board, *STARS, "--source")
    shutil.rmtree(board / "games/stars")
    rules = kit.add_game(board, name) / "rules.py"
    mine = edit(rules)
    rules.write_bytes(b"\xef\xbb\xbf" + mine)
    deploy(capsys, board, rules.parent, *STARS)
    assert f"Your own games stay: {name}." in deploy(capsys, board, "--only", name)
    assert rules.read_bytes() == mine
    deploy(capsys, board, kit.add_game(tmp_path, name), *STARS)
    assert (board / "lantern_backup/games" / name / "rules.py").read_bytes() == mine


def test_the_drives_own_folder_may_be_typed_in_any_case(board, tmp_path, capsys):
    deploy(capsys, board, kit.add_game(tmp_path), "--only", "counter")
    with ignoring_case(board):
        assert "up to date" in deploy(capsys, board, board / "games/COUNTER", "--only", "counter")


@pytest.mark.parametrize("stopped", [False, True])
def test_an_edit_gives_way_to_a_new_version_and_is_named(board, tmp_path, capsys, stopped):
    folder, path = kit.add_game(tmp_path), "games/counter/foes.toml"
    (folder / "foes.toml").write_text("# first\n")
    run = ("deploy", board, folder, "--only", "counter")
    lantern(capsys, *run)
    mine, new = edit(board / path), edit(folder / "foes.toml", "# second\n")
    note = f"your {path} is replaced, and kept as lantern_backup/{path}"
    if stopped:
        with kit.unplugged_after(2):
            assert note in lantern(capsys, *run)[1]
        assert "deploy of counter was stopped" in deploy(capsys, board, "--only", "counter")
    assert note in lantern(capsys, *run)[1]
    assert (board / path).read_bytes() == new
    assert contents(board / "lantern_backup") == {path: mine}


@pytest.mark.parametrize("flushes", [2, 4])
def test_an_edit_follows_its_table_even_if_that_is_interrupted(board, tmp_path, capsys, flushes):
    folder = kit.add_game(tmp_path)
    (folder / "foes.toml").write_text("# first\n")
    run = (board, folder, "--only", "counter")
    deploy(capsys, *run)
    mine = edit(board / "games/counter/foes.toml")
    (folder / "tables").mkdir()
    (folder / "foes.toml").rename(folder / "tables/foes.toml")
    with kit.unplugged_after(flushes):
        status, out, _ = lantern(capsys, "deploy", *run)
    assert status == 2 and "foes.toml moves to games/counter/tables/foes.toml" in out
    deploy(capsys, *run)
    assert [path for path, data in contents(board).items() if data == mine] == [
        "games/counter/tables/foes.toml"
    ]


@pytest.mark.parametrize(
    ("text", "note"), [("[other]\n", None), ("[other\n", "boards.toml cannot be read")]
)
def test_the_boards_toml_that_stays_is_the_one_that_is_checked(board, capsys, text, note):
    assert "no table [other]" in deploy(capsys, kit.blank_board(board, board="other"), *STARS)
    edit(board / "boards.toml", text)
    out = deploy(capsys, board, *STARS)
    assert "no table" not in out and (note or "your boards.toml stays") in out


@pytest.mark.skipif(not shutil.which("mformat"), reason="mtools is not installed")
def test_a_rename_in_case_alone_on_a_real_fat_image(board, tmp_path, capsys):
    folder = kit.add_game(tmp_path)
    (folder / "Levels").mkdir()
    for name in ("Sprites.bmp", "Levels/One.csv", "Levels/two.csv", "Foes.py"):
        (folder / name).write_text("1\n")
    deploy(capsys, board, folder, "--only", "counter")
    edit(board / "games/counter/Levels/two.csv", "2\n")
    (board / "games/counter/Levels/mine.csv").write_text("3\n")
    for name in ("Sprites.bmp", "Levels", "levels/One.csv", "Foes.py"):
        (folder / name).rename(folder / name.lower())
    edit(folder / "levels/one.csv", "4\n")

    with on_fat(board, tmp_path / "FAT"):
        assert "verified" in deploy(capsys, board, folder, "--only", "counter")
        assert "Already up to date" in deploy(capsys, board, folder, "--only", "counter")
    # What mtools renames to a short name, it writes in capitals.
    files = {path.lower(): data for path, data in contents(tmp_path / "FAT/games/counter").items()}
    assert files == contents(board / "games/counter") and "foes.mpy" in files
    assert {name: data for name, data in files.items() if "sprites" in name or "/" in name} == {
        "sprites.bmp": b"1\n",
        "levels/one.csv": b"1\n4\n",
        "levels/two.csv": b"1\n2\n",
        "levels/mine.csv": b"3\n",
    }


@pytest.mark.parametrize(
    ("path", "message"),
    [("code.py/notes", "code.py is a folder"), ("games/stars/art", "art is a file")],
)
def test_something_in_the_way_is_refused_first(board, capsys, path, message):
    (board / path).parent.mkdir(parents=True)
    (board / path).write_text("mine")
    status, _, err = lantern(capsys, "deploy", board, *STARS)
    assert status == 2 and message in err and len(contents(board)) == 2

"""What goes from a game's folder to a drive, and which games are refused."""

import pytest

from host_sim.device import game_files
from tests import kit
from tests.kit import contents, deploy, lantern

ONLY = ("--only", "counter")


def fill(folder, names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("")


def test_only_what_a_board_can_use_goes_and_the_rest_is_listed(board, tmp_path, capsys):
    code = "if 0: open('1.lvl'), open('cave%d' % 1), os.listdir(self.folder + 'songs')"
    folder = kit.add_game(tmp_path, step=code)
    needed = set(contents(folder))
    usable = {"HERO.BMP", "art/a.bmp", "a.json", "a.wav", "maps/1.lvl", "cave1", "songs/a.abc"}
    files = ["rules.py~", "rules.py.bak", "rules copy.py", "HERO.PNG", "art/hero.aseprite"]
    files += ["old.zip", "notes.docx", "LICENSE", "README.MD", "conftest.py", "songs/a.abc.bak"]
    folders = ["venv/", "env/", "tests/", "bots/", "staged/"]
    inside = ["venv/a.py", "env/pyvenv.cfg", "tests/a.py", "bots/a.py", "staged/lib/lantern/a.py"]
    fill(folder, [*usable, *files, *inside, ".git/HEAD", "__pycache__/rules.pyc"])
    (folder / "venv/a.py").write_text("print 'never compiled'")

    assert "--verbose lists them" in deploy(capsys, board, folder, *ONLY, "--source")
    assert set(contents(board / "games/counter")) == needed | usable
    out = deploy(capsys, board, folder, *ONLY, "--source", "--verbose")
    listed = [line.split(": ")[1] for line in out.splitlines() if line.startswith("Left out")]
    assert sorted(line.rpartition(" (")[0] for line in listed) == sorted(files + folders)


def test_a_folder_of_bots_goes_if_the_game_imports_it(tmp_path):
    folder = kit.add_game(tmp_path, step="from .bots import tank")
    fill(folder, ["bots/tank.py"])
    assert "bots/tank.py" in game_files.sift(folder).usable


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("game.toml", "title = 'A'\nrate = 45", "game.toml:2: error: rate must be 30 or 60."),
        ("game.toml", "title = 'A", "game.toml:1: error: the closing quote is missing"),
        ("main.py", None, "main.py is missing"),
        ("icon.bmp", "", "icon.bmp:1: error: this picture cannot be shown: not a BMP file"),
        ("sounds.toml", "[effects]\ncoin = 'kazoo 3 c4'", "games/counter/sounds.toml:2: error"),
        (
            "view.py",
            "\nfrom .gone import View",
            "counter/view.py:2: error: there is no module",
        ),
        ("rules.py", "Game = nothing", "games/counter/rules.py:1: error: nothing is not defined"),
        ("Icon.bmp", "", "a board ignores case, so rename"),
        ("what?.txt", "", "rename 'games/counter/what?.txt'"),
        ("map.csv", 2 << 20, "the limit for a map is 2 MB"),
        ("data.py", 1 << 20, "the limit for a source file is 1 MB"),
        ("song.wav", 64 << 20, "the limit for a game is 64 MB"),
    ],
)
def test_a_game_that_cannot_work_is_refused_first(board, tmp_path, capsys, name, text, cause):
    path = kit.add_game(tmp_path) / name
    if text is None:
        path.unlink()
    elif isinstance(text, int):
        with open(path, "wb") as file:
            file.truncate(text + 1)
        assert cause in lantern(capsys, "play", path.parent, "--headless")[2]
    else:
        path.write_text(text)
    status, out, err = lantern(capsys, "deploy", board, path.parent, *ONLY)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err
    assert list(contents(board)) == ["boot_out.txt"]


def test_a_folder_of_too_many_files_is_refused(board, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(game_files, "MAX_FILES", 4)
    assert "too many files" in lantern(capsys, "deploy", board, kit.add_game(tmp_path), *ONLY)[2]


@pytest.mark.parametrize(
    "line", ["import neopixel", "from synthio import Biquad", "open('/fonts/a.bdf')"]
)
def test_what_only_the_simulator_lacks_is_no_reason_to_refuse(board, tmp_path, capsys, line):
    out = deploy(capsys, board, kit.add_game(tmp_path, draw=line), *ONLY, "--dry-run")
    assert "Note: games/counter/view.py:15: warning: " in out

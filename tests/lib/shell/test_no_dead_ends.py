"""Broken games, crashes and odd drives."""

import shutil

import pytest

from lantern.core.pad import LEFT, RIGHT, A, B
from tests import kit


@pytest.mark.parametrize("saved_first", [False, True], ids=["by reload", "holding the save file"])
@pytest.mark.parametrize("board", ["pygamer", "ugame22"])
@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("1 // 0", "ZeroDivisionError"),
        ("raise MemoryError('memory allocation failed')", "MemoryError: memory allocation failed"),
        ("raise ValueError('word ' * 200)", "ValueError: word word"),
    ],
    ids=["exception", "memory", "long message"],
)
def test_a_crash_shows_game_error_file_and_line(drive, line, error, board, saved_first):
    folder = kit.add_game(drive, step=f"if pad.pressed & B: {line}")
    number = (folder / "rules.py").read_text().split(line)[0].count("\n") + 1
    sim = kit.start(drive, None, board).press(A).run(2).press(*[A] * saved_first, B).run(100)
    screen = kit.words(sim)
    assert "Counter" in screen and error in screen
    assert f"games/counter/rules.py line {number}" in screen
    assert len(sim.errors) == 1 and f'rules.py", line {number}' in sim.serial
    assert sim.brightness > 0 and sim.autoreload

    assert kit.heading(sim.press(A).run(3)) == "Counter"
    sim.press(A, A) if "Broken" in sim.text() else sim.press(A)
    assert sim.run(2).in_game and sim.game.count == saved_first
    assert len(sim.errors) == 1


@pytest.mark.parametrize("game", [None, "counter"])
def test_ctrl_c_reaches_the_repl_with_the_screen_lit(drive, game):
    kit.add_game(drive)
    sim = kit.start(drive, game).run(3)
    sim.interrupt()
    sim.run(3)
    assert not sim.running and sim.brightness == 1 and sim.autoreload
    assert sim.previous_traceback is None  # so Ctrl-D starts the launcher as usual


def break_file(path, data):
    path.unlink() if data is None else path.write_bytes(data(path.read_bytes()))


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("game.toml", None, "game.toml: the file is missing"),
        ("game.toml", lambda old: b"title = oops", "game.toml line 1: expected"),
        ("game.toml", lambda old: b"rate = 60", "title must be text"),
        ("game.toml", lambda old: b'title = "x"\nrate = 45', "rate must be 30 or 60"),
        ("game.toml", lambda old: old + b"titel = 1", "titel is not one of"),
        ("game.toml", lambda old: old + b"controls = [1]", "controls must be"),
        ("main.py", None, "main.py is missing"),
        ("icon.bmp", None, "icon.bmp: the file is missing"),
        ("icon.bmp", lambda old: b"\x89PNG" + old, "icon.bmp: not a BMP file"),
        ("icon.bmp", lambda old: old[:28] + b"\x18" + old[29:], "save it as a 16-colour BMP"),
        ("icon.bmp", lambda old: old[:300], "icon.bmp: the file is cut short"),
        ("icon.bmp", lambda old: old[:22] + b"\x10" + old[23:], "icon.bmp is not 32x32"),
    ],
)
def test_a_broken_folder_shows_why_and_the_others_run(drive, name, data, reason):
    break_file(kit.add_game(drive, "bad") / name, data)
    kit.add_game(drive, "good")
    sim = kit.start(drive)
    assert "Broken" in sim.text() and reason in kit.words(sim.press(A))
    assert sim.press(B, RIGHT, A).run(2).game_name == "good" and sim.errors == []


@pytest.mark.parametrize("name", ["main.py", "rules.py", "view.py"])
def test_a_syntax_error_marks_the_game_as_broken(drive, name):
    break_file(kit.add_game(drive, "bad") / name, lambda old: b"\ndef (:\n" + old)
    kit.add_game(drive, "good")
    sim = kit.start(drive).press(A).run(3)
    assert "SyntaxError" in sim.text() and f"games/bad/{name} line 2" in kit.words(sim)
    assert sim.brightness > 0
    assert "Broken: SyntaxError" in kit.words(sim.press(A))
    assert sim.press(RIGHT, A).run(2).game_name == "good"


def test_what_operating_systems_leave_is_ignored(drive):
    kit.add_game(drive)
    for folder in (".Trashes", "__MACOSX", "System Volume Information", "$RECYCLE.BIN"):
        (drive / "games" / folder).mkdir()
    for file in ("._counter", ".DS_Store", "Thumbs.db", "desktop.ini", "counter/._rules.py"):
        (drive / "games" / file).write_bytes(b"\0\5\x16\7")
    assert "1/2" in kit.start(drive).text()


def test_a_manifest_as_notepad_saves_it(drive):
    text = "\ufefftitle\t= 'Café'  # mine\r\nabout = \"Crème brûlée\"\r\nrate = 60"
    (kit.add_game(drive) / "game.toml").write_bytes(text.encode())
    sim = kit.start(drive)
    assert kit.heading(sim) == "Cafe" and "Crème brûlée" in sim.text()
    assert sim.press(A).run(2).console.rate == 60


def test_fifty_games(drive):
    for number in range(50):
        kit.add_game(drive, f"game{number:02}")
    sim = kit.start(drive, metered=True)
    assert sim.press(LEFT, LEFT).text().count("50/51") == 1
    assert sim.press(A).run(2).game_name == "game49"


def test_no_games(drive):
    sim = kit.start(drive).press(RIGHT)
    assert "No games yet" in sim.text() and "Volume" in sim.press(A).text()


def test_the_launcher_works_without_the_text_library(drive):
    kit.add_game(drive)
    shutil.rmtree(drive / "lib/adafruit_display_text")
    sim = kit.start(drive)
    assert "Counter" in sim.text() and sim.press(A).run(2).in_game


def test_a_broken_launcher_waits_on_a_lit_screen(drive):
    (drive / "lib/lantern/shell/launcher/art/launcher.bmp").unlink()
    sim = kit.start(drive).run(200)
    assert "launcher.bmp: the file is missing" in sim.serial and "Stopped" in sim.text()
    assert len(sim.errors) == 1 and sim.brightness > 0


@pytest.mark.parametrize(
    ("frame", "error", "place"),
    [
        ('"/lib/lantern/gfx/text.mpy", line 1, in put', "E", "lib/lantern/gfx/text.py in put"),
        ('"/lib/lantern/gfx/text.py", line 7, in put', "E", "lib/lantern/gfx/text.py line 7"),
        ('"games/a/rules.mpy", line 1, in step', "E", "games/a/rules.py in step"),
        ('"games/a/rules.mpy", line 7, in step', "E", "games/a/rules.py line 7"),
        ('"games/a/rules.mpy", line 7, in step', "ValueError: /games/a/b.toml line 2", ""),
    ],
)
def test_a_crash_names_no_line_that_would_mislead(drive, frame, error, place):
    report = f"Traceback (most recent call last):\n  File {frame}\n{error}\n"
    step = f"from lantern.shell.crash import summary; self.kept = summary({report!r})"
    kit.add_game(drive, step=step)
    assert kit.start(drive, "counter").run(1).game.kept == (error, place)

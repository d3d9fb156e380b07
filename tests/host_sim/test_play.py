"""`lantern play`, with recordings."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from host_sim.circuitpython._boards import BOARDS
from host_sim.device.flash import Flash
from host_sim.device.layout import Layout
from host_sim.paths import FIRMWARE
from lantern.core.pad import LEFT, RIGHT, A
from tests import kit
from tests.kit import lantern, last_json

RECORDINGS = Path(__file__).parent / "recordings"


def play(capsys, *arguments):
    status, out, err = lantern(capsys, "play", "--headless", "--json", *arguments)
    assert (status, err) == (0, "")
    return last_json(out)


def test_a_seed_fixes_the_run(capsys):
    first, again, other = (
        play(capsys, "stars", "--bot", "--frames", 200, "--seed", n) for n in (5, 5, 6)
    )
    assert first == again and first["state_crc"] != other["state_crc"]
    assert (first["game"], first["frames"], first["outcome"]) == ("stars", 200, "playing")


def test_the_launcher_runs_headless_and_uses_no_saves(capsys, own_data_folder):
    assert play(capsys, "--frames", 3) == {
        "game": None,
        "frames": 3,
        "outcome": "playing",
        "state_crc": None,
    }
    assert not own_data_folder.exists()


@pytest.mark.parametrize(("board", "size"), [("pygamer", (160, 128)), ("ugame22", (320, 240))])
def test_a_screenshot_has_the_screens_size(capsys, tmp_path, board, size):
    play(capsys, "stars", "--frames", 1, "--board", board, "--screenshot", tmp_path / "a.png")
    image = pygame.image.load(tmp_path / "a.png")
    assert image.get_size() == size and len(set(pygame.surfarray.array2d(image).flat)) > 10


def test_a_folder_with_an_underscore_is_left_out_of_the_launcher_and_deploys(drive):
    kit.add_game(drive, "_sketch")
    assert "No games yet" in kit.start(drive).text()
    assert not [path for path in Layout(drive).device_files() if "sketch" in path]


def test_a_game_is_played_by_its_path(capsys, tmp_path):
    assert play(capsys, kit.add_game(tmp_path, "elsewhere"), "--frames", 2)["game"] == "elsewhere"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play nonesuch", "no game 'nonesuch': choose from"),
        ("play --board gameboy", "no board 'gameboy': choose from pygamer"),
        ("play --drive /no/such", "there is no folder /no/such"),
        ("play --drive docs", "has no code.py"),
        ("play --frames 0", "not a whole number"),
        ("play --seed x", "not a whole number"),
        ("play --bot", "--bot needs a game"),
        ("play stars --screenshot /no/such/a.png", "there is no folder /no/such"),
        ("play stars --record docs", "it is a folder"),
        ("play stars --saves README.md", "cannot keep saves in README.md"),
        ("play --replay /no/such", "cannot read /no/such"),
        ("play --replay games/stars/icon.bmp", "is not a Lantern recording"),
        ("bench nonesuch", "no game 'nonesuch'"),
        ("bench stars --board gameboy", "no board 'gameboy'"),
        ("deploy /no/such", "there is no folder /no/such"),
        ("fly", "no command 'fly': choose from play"),
    ],
)
def test_a_mistake_gets_one_clear_line(capsys, monkeypatch, arguments, message):
    monkeypatch.chdir(FIRMWARE)
    status, out, err = lantern(capsys, *arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1) and message in err


def test_a_crash_fails_the_command(capsys, drive):
    kit.add_game(drive, step="assert self.ticks < 5, 'boom'")
    status, out, _ = lantern(capsys, "play", "counter", "--drive", drive, "--headless", "--json")
    assert status == 1 and "AssertionError: boom" in out and last_json(out)["game"] == "counter"


def test_python_dash_m_and_the_hidden_code_module():
    command = [sys.executable, "-m", "host_sim", "play", "--headless", "--frames", "1"]
    assert subprocess.run(command, cwd=FIRMWARE, capture_output=True).returncode == 0
    command = [sys.executable, "-c", "import pdb, code; code.InteractiveConsole()"]
    assert subprocess.run(command, cwd=FIRMWARE, capture_output=True).stderr == b""


@pytest.mark.parametrize("board", BOARDS)
def test_stars_keeps_its_record_across_a_restart_and_a_redeploy(capsys, tmp_path, board):
    drive = kit.blank_board(tmp_path / "CIRCUITPY", "9.2.9", board)
    lantern(capsys, "deploy", drive, "--only", "stars")
    sim = kit.start(drive, "stars", board, flash=Flash(tmp_path / "saves"))
    sky = sim.press(RIGHT, A, A).game.scene.sky
    sky.stars = 65
    for _ in kit.until(lambda: sim.game.outcome != "playing", 200, sim):
        sky.lives = 3
        sim.run(40, LEFT).run(40, RIGHT)
    record = sim.game.records[0]
    (drive / "games/stars/model/sky.mpy").unlink()
    lantern(capsys, "deploy", drive, "--only", "stars")
    again = kit.start(drive, "stars", board, flash=Flash(tmp_path / "saves"))
    assert again.game.records[0] == record > 0 and "Best time" in again.text()


@pytest.fixture(scope="module")
def recorded_once():
    return []


@pytest.fixture
def tape(capsys, tmp_path, recorded_once):
    """A recording that starts from a save, and the result of the run that made it."""
    path = tmp_path / "run.txt"
    if not recorded_once:
        stored = FIRMWARE / "tests/lib/hw/stored/format-1/nvm.bin"
        (tmp_path / "nvm.bin").write_bytes(stored.read_bytes())
        arguments = ("--bot", "--seed", 9, "--frames", 400, "--saves", tmp_path, "--record", path)
        recorded_once += play(capsys, "stars", *arguments), path.read_bytes()
    result, data = recorded_once
    path.write_bytes(data)
    return path, result


@pytest.mark.parametrize(
    "more", [(), ("--board", "ugame22"), ("--device-speed", "--board", "ugame22")]
)
def test_a_replay_ends_in_the_same_state(capsys, tape, more):
    path, result = tape
    if "--device-speed" in more:  # frames are dropped, and the last may run past the end
        assert "matches" in lantern(capsys, "play", "--headless", "--replay", path, *more)[1]
    else:
        assert play(capsys, "--replay", path, *more) == result


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_recording_survives_an_editor(capsys, tape, encoding):
    path, result = tape
    path.write_bytes(("\r\n".join(path.read_text().splitlines()) + "  \r\n\r\n").encode(encoding))
    assert play(capsys, "--replay", path) == result


def test_the_first_tick_that_differs_is_named(capsys, drive, tmp_path):
    kit.add_game(drive)
    arguments = ("play", "counter", "--headless", "--drive", drive)
    lantern(capsys, *arguments, "--frames", 200, "--record", tmp_path / "run.txt")
    kit.add_game(drive, step="self.count += self.ticks == 137")
    status, _, err = lantern(capsys, *arguments, "--replay", tmp_path / "run.txt")
    assert status == 1 and "first differs at tick 137" in err


@pytest.mark.parametrize(
    ("recorded", "now", "compared"),
    [(None, 1, True), (1, None, True), (2, 2, True), (None, 2, False), (3, 2, False)],
)
@pytest.mark.parametrize("quits", [False, True])
def test_checksums_are_compared_within_a_revision(capsys, tmp_path, recorded, now, compared, quits):
    def version(revision, step):
        folder = kit.add_game(tmp_path, step=step)
        with open(folder / "game.toml", "a") as manifest:
            manifest.write(f"revision = {revision}\n" if revision else "")
        return folder

    tape = tmp_path / "run.txt"
    play(capsys, version(recorded, ""), "--frames", 90, "--record", tape)
    assert f"\nrevision {recorded or 1}\n" in tape.read_text()
    change = "self.wants_quit = self.ticks == 70" if quits else "self.count += self.ticks == 70"
    folder = version(now, change)
    status, out, err = lantern(capsys, "play", folder, "--headless", "--replay", tape)
    if compared:
        assert status == 1 and "first differs at tick 7" in err and "compared" not in out
    else:
        assert (status, err, out.count("checksums were not compared")) == (0, "", 1)
        assert f"revision {recorded or 1} " in out and "matches" not in out


def test_a_recording_of_format_1_is_of_revision_1(capsys, tmp_path):
    folder, tape = kit.add_game(tmp_path), tmp_path / "run.txt"
    play(capsys, folder, "--frames", 90, "--record", tape)
    tape.write_text(
        tape.read_text().replace("recording 2", "recording 1").replace("revision 1", "")
    )
    _, out, _ = lantern(capsys, "play", folder, "--headless", "--replay", tape)
    assert "matches the recording for 90 ticks" in out


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda lines: lines[:6], "cut short"),
        (lambda lines: lines[:2], "cut short after line 2"),
        (lambda lines: [], "not a Lantern recording"),
        (lambda lines: ["lantern-recording 7", *lines[1:]], "has format 7"),
        (lambda lines: [*lines[:2], "seed x", *lines[3:]], "line 3 is damaged"),
        (lambda lines: lines[:5] + lines[6:], "line 6 is damaged: ticks are missing"),
        (lambda lines: [*lines[:5], lines[5].replace("|", "?"), *lines[6:]], "line 6 is damaged"),
        (lambda lines: [lines[0], "game gone", *lines[2:]], "no game 'gone'"),
    ],
)
def test_a_damaged_recording_gets_a_clear_error(capsys, tape, edit, message):
    path, _ = tape
    path.write_text("\n".join(edit(path.read_text().splitlines())))
    status, _, err = lantern(capsys, "play", "--headless", "--replay", path)
    assert status == 2 and message in err and err.count("\n") == 1


@pytest.mark.parametrize("path", sorted(RECORDINGS.glob("*.txt")), ids=lambda path: path.stem)
def test_stored_recordings_still_replay(capsys, path):
    """They are the first release's. The games have new revisions, so only the buttons count."""
    status, out, err = lantern(capsys, "play", "--headless", "--json", "--replay", path)
    assert (status, err) == (0, "") and "checksums were not compared" in out
    assert last_json(out)["frames"] == int(path.read_text().split()[-1])


@pytest.mark.parametrize(
    ("source", "status", "message"),
    [
        ("def play(game):\n  yield 1\n  yield game.nope", 1, "bot.py line 3: AttributeError"),
        ("def play(game):\n  yield 'left'", 1, "must yield buttons, not 'left'"),
        ("def play(game):\n  yield 256", 1, "must yield buttons, not 256"),
        ("def play(game):\n  return 1", 1, "bot.py: TypeError"),
        ("FRAME_CAP = None\ndef play(game):\n  yield 1", 2, "FRAME_CAP must be a number"),
    ],
)
def test_a_mistake_in_a_bot_is_blamed_on_the_bot(capsys, tmp_path, source, status, message):
    folder = kit.add_game(tmp_path)
    (folder / "bot.py").write_text(source)
    result, out, err = lantern(capsys, "play", folder, "--bot", "--headless")
    assert (result, err.count("\n")) == (status, 1) and message in err and "Traceback" not in out


@pytest.mark.parametrize("value", ["{None: 1, 'a': 2, 3: 4}", "{Pad(30), Pad(60), Pad(90)}"])
def test_a_game_may_keep_what_cannot_be_sorted(capsys, tmp_path, value):
    folder = kit.add_game(tmp_path, step=f"self.kept = {value}")
    result = play(capsys, folder, "--frames", 20, "--record", tmp_path / "run.txt")
    assert play(capsys, folder, "--replay", tmp_path / "run.txt") == result

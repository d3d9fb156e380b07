"""`lantern saves`, on a laptop's folder and on a board's drive."""

import pytest

from host_sim.device.flash import SAVE_FILE_SIZE
from host_sim.probe.recording import Recording
from host_sim.saves.folder import SaveFolder
from lantern.core.pad import A, B
from tests import kit


@pytest.fixture
def games(drive):
    kit.add_game(drive, "one")
    kit.add_game(drive, "two", step="if pad.pressed & B: self.padding = 2500")
    return drive


@pytest.fixture
def saves(capsys):
    def run(*arguments):
        status, out, err = kit.lantern(capsys, "saves", *arguments)
        assert (status, err) == (0, "")
        return out

    return run


def play(games, folder, game, presses, usb=False):
    """With the drive's own folder, the simulator is its board: the command never reads nvm.bin."""
    return kit.start(games, game, saves=folder, usb=usb).press(*[A] * presses)


def counts(games, folder):
    records = kit.records_read(kit.start(games, saves=folder))
    return {name: data[1] for name, (_, data) in records.items() if name != "."}


def test_it_lists_the_users_folder_with_what_nvm_holds(games, saves, own_data_folder):
    assert "There are none" in saves() and not own_data_folder.exists()
    play(games, own_data_folder, "one", 1)
    play(games, own_data_folder, "two", 1, usb=True)
    lines = [line.split() for line in saves().splitlines()]
    assert lines[2:] == [[name, "3", "bytes,", "version", "1"] for name in ("one", "two")]


def test_a_drive_is_listed_by_title_and_it_says_what_it_cannot_see(games, saves):
    play(games, games / "lantern_data", "one", 1)
    play(games, games / "lantern_data", "two", 1, usb=True)
    out = saves("--drive", games)
    assert "One" in out and "Two" not in out and "cannot see the board's nvm" in out


def test_erasing_and_restoring_lose_nothing_without_a_backup(games, saves, tmp_path):
    folder = tmp_path / "saves"
    play(games, folder, "one", 1)
    saves("backup", tmp_path / "old.bin", "--saves", folder)
    play(games, folder, "one", 2, usb=True)
    play(games, folder, "two", 4, usb=True)
    out = saves("restore", tmp_path / "old.bin", "--saves", folder)
    assert counts(games, folder) == {"one": 1, "two": 4}
    saves("erase", "two", "--saves", folder)
    assert counts(games, folder) == {"one": 1}
    saves("restore", out.split("backed up in ")[1].strip(".\n"), "--saves", folder)
    assert counts(games, folder) == {"one": 3, "two": 4}


@pytest.mark.parametrize("usb", [False, True])
def test_a_restore_wins_over_newer_nvm_and_keeps_what_it_replaces(games, saves, tmp_path, usb):
    board = games / "lantern_data"
    play(games, board, "one", 1)
    backup = tmp_path / "copy.bin"
    backup.write_bytes((board / "saves.bin").read_bytes())
    play(games, board, "one", 2, usb=True)
    play(games, board, "two", 4, usb=True)
    saves("restore", backup, "--drive", games)
    sim = kit.start(games, saves=board, usb=usb)
    assert "One. What that replaced is kept as: one.1." in kit.words(sim)
    assert "computer" not in sim.press(A).run(3).text()
    assert counts(games, board) == {"one": 1, "one.1": 3, "two": 4}
    play(games, board, "two", 1)  # on battery, which brings all of it into the file
    saves("restore", games, "one.1", "--drive", games)
    assert counts(games, board) == {"one": 3, "one.1": 3, "two": 5}


def test_a_second_change_does_not_make_the_first_again(games, saves, own_data_folder):
    board = games / "lantern_data"
    play(games, own_data_folder, "one", 5)
    play(games, board, "two", 1, usb=True)
    saves("copy", "one", "--to", "board", "--drive", games)
    assert play(games, board, "one", 1, usb=True).game.count == 6
    saves("erase", "Two", "--drive", games)
    assert counts(games, board) == {"one": 6, "two.1": 1}


def test_a_change_is_merged_with_all_that_is_whole_in_a_damaged_nvm(games, saves, own_data_folder):
    board = games / "lantern_data"
    play(games, own_data_folder, "one", 5)
    nvm = play(games, board, "two", 2, usb=True).flash.nvm
    nvm[nvm.index(b"\x03\x05")] ^= 1  # the volume
    (board / "nvm.bin").write_bytes(nvm)
    saves("copy", "one", "--to", "board", "--drive", games)
    assert counts(games, board) == {"one": 5, "two": 2} and "two" in saves("--saves", board)


def test_a_change_that_nvm_has_no_room_for_is_refused_there(games, saves, own_data_folder):
    board = games / "lantern_data"
    kit.start(games, "two", saves=own_data_folder).press(B, A)
    kit.start(games, "two", saves=board, usb=True).press(B, A, A)
    saves("copy", "two", "--to", "board", "--drive", games)
    assert "No room for a computer's change to: Two." in kit.words(kit.start(games, saves=board))
    assert counts(games, board) == {"two": 2}


def test_one_record_is_copied_from_a_board(games, saves, own_data_folder):
    for game in ("one", "two"):
        play(games, games / "lantern_data", game, 2)
        play(games, own_data_folder, game, 1)
    assert "nvm" in saves("copy", "two", "--to", "laptop", "--drive", games)
    assert counts(games, own_data_folder) == {"one": 1, "two": 2}


@pytest.mark.parametrize("flag", ["--saves", "--drive"])
def test_a_cut_file_is_repaired_and_its_remains_are_kept(games, saves, tmp_path, flag):
    folder = games / "lantern_data"
    place = (flag, games if flag == "--drive" else folder)
    play(games, folder, "one", 2)
    assert "Nothing in" in saves("repair", *place)
    remains = (folder / "saves.bin").read_bytes()[:9000]
    (folder / "saves.bin").write_bytes(remains)
    assert "run lantern saves repair" in saves(*place)
    assert "may be in use: " in saves("repair", *place)
    assert [path.read_bytes() for path in tmp_path.rglob("backups/*/saves.bin")] == [remains]
    assert (folder / "saves.bin").stat().st_size == SAVE_FILE_SIZE
    assert counts(games, folder) == {"one": 1} and "damaged" not in saves(*place)


def test_a_later_lanterns_saves_go_only_by_a_repair(games, saves, capsys, own_data_folder):
    play(games, own_data_folder, "one", 1)
    nvm = play(games, own_data_folder, "one", 1, usb=True).flash.nvm
    kit.make_later_format(nvm)
    (own_data_folder / "nvm.bin").write_bytes(nvm)
    assert "newer Lantern's saves" in kit.lantern(capsys, "saves", "erase", "one")[2]
    assert "backed up" in saves("repair")
    assert play(games, own_data_folder, "one", 1).flash.steps > 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("erase", "takes a GAME"),
        ("erase three", "has no save 'three': choose from two"),
        ("erase one --saves nowhere", "there is no folder nowhere"),
        ("backup CIRCUITPY/code.py", "is there already"),
        ("backup nowhere/saves.bin", "No such file"),
        ("restore nothing.bin", "cannot read nothing.bin"),
        ("restore CIRCUITPY/boards.toml", "holds no saves"),
        ("restore big.bin", "too large"),
        ("restore other", "there is no room"),
        ("copy two", "--to board"),
        ("--drive .", "not a drive with Lantern"),
        ("erase two", "two is open in a window"),
    ],
)
def test_a_refusal_names_the_cause_and_changes_nothing(
    games, capsys, monkeypatch, own_data_folder, tmp_path, line, cause
):
    monkeypatch.chdir(tmp_path)
    for folder, name in ((own_data_folder, "two"), (tmp_path / "other", "one")):
        folder.mkdir()
        (folder / "nvm.bin").write_bytes(Recording(name, 0, 1, bytes(2500)).flash().nvm)
    (tmp_path / "big.bin").write_bytes(bytes(2 << 20))
    before = (own_data_folder / "nvm.bin").read_bytes()
    with SaveFolder(own_data_folder).claim("two"):
        status, _, err = kit.lantern(capsys, "saves", *line.split())
    assert status == 2 and cause in err
    assert [path.read_bytes() for path in own_data_folder.rglob("*.bin")] == [before]

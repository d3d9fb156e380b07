import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from games.stars.bot import save_after
from host_sim.deploy.target import Target
from host_sim.device.layout import Layout
from host_sim.paths import FIRMWARE
from host_sim.probe.recording import Recording
from tests import kit
from tests.kit import contents, deploy, lantern


def test_a_deployed_drive_plays_from_its_own_files(board, capsys, no_flushing, tmp_path_factory):
    out = deploy(capsys, board, "--verbose")
    files = contents(board)
    assert "pygamer with CircuitPython 10.2.1" in out
    assert [line for line in out.splitlines() if line.startswith("[")][-1].endswith("write code.py")
    assert len(no_flushing) >= len(files) - 1
    assert {path.split("/")[0] for path in files} == {
        *("boot_out.txt", "code.py", "boards.toml", "lib", "games", "lantern_data")
    }
    assert "lib/adafruit_display_text/label.mpy" in files
    assert "lib/lantern/shell/launcher/sounds.notes" in files
    assert not [path for path in files if "bot" in Path(path).name or "pycache" in path]
    assert files["lantern_data/saves.bin"] == bytes(20480)

    saves = tmp_path_factory.mktemp("saves")
    (saves / "nvm.bin").write_bytes(Recording("stars", 0, *save_after(10)).flash().nvm)
    status, out, _ = lantern(
        capsys, "play", "stars", "--drive", board, "--saves", saves, "--bot", "--headless", "--json"
    )
    assert (status, kit.last_json(out)["outcome"]) == (0, "won")
    assert contents(board) == files


def test_an_empty_folder_gets_a_copy_with_no_save_file(tmp_path, capsys):
    (tmp_path / ".DS_Store").write_text("")
    assert "Staged" in deploy(capsys, tmp_path)
    assert (tmp_path / "code.py").exists() and not (tmp_path / "lantern_data").exists()
    assert "Already up to date" in deploy(capsys, tmp_path)


def test_only_what_changed_is_written_and_saves_stay(board, capsys):
    deploy(capsys, board)
    (board / "lantern_data/saves.bin").write_bytes(b"precious" * 2560)
    (board / "games/stars/model/sky.mpy").unlink()
    steps = [
        line for line in deploy(capsys, board, "--verbose").splitlines() if line.startswith("[")
    ]
    assert steps == ["[1/1] write games/stars/model/sky.mpy"]
    assert (board / "lantern_data/saves.bin").read_bytes() == b"precious" * 2560


def test_the_owners_files_are_backed_up_and_no_backup_is_overwritten(board, capsys):
    (board / "code.py").write_text("print('mine')")
    deploy(capsys, board)
    for edit in ("# first edit", "# second edit", "# second edit"):
        (board / "code.py").write_text(edit)
        assert "your code.py is replaced, and kept as lantern_backup/code-" in deploy(capsys, board)
    assert contents(board / "lantern_backup") == {
        "code.py": b"print('mine')",
        "code-2.py": b"# first edit",
        "code-3.py": b"# second edit",
    }
    assert (board / "code.py").read_bytes() == (FIRMWARE / "code.py").read_bytes()


def test_it_removes_only_what_it_put_there(board, tmp_path, capsys):
    mine = kit.add_game(tmp_path / "work", "mine")
    (mine / "old.py").write_text("")
    deploy(capsys, mine, board)
    (board / "games/mine/notes.txt").write_text("the owner's")
    (board / "lib/other.py").write_text("the owner's")
    deploy(capsys, board)
    assert (board / "games/mine/old.mpy").exists()  # a game that was added stays

    (mine / "old.py").unlink()
    deploy(capsys, mine, board, "--only", "stars")
    assert Layout(board).games() == ["mine", "stars"]
    assert not (board / "games/mine/old.mpy").exists()
    assert (board / "games/mine/notes.txt").exists() and (board / "lib/other.py").exists()
    assert not (board / "lantern_backup").exists()


@pytest.mark.parametrize(
    "receipt",
    ['{"files": {"../x": [], "lantern_data/saves.bin": []}, "added_games": []}', "{", "[]"],
)
def test_a_damaged_receipt_costs_nothing(board, capsys, receipt):
    deploy(capsys, board)
    before = contents(board)
    (board.parent / "x").write_text("outside")
    (board / "lib/lantern/.installed").write_text(receipt)
    deploy(capsys, board)
    assert contents(board) == before and (board.parent / "x").exists()


@pytest.mark.parametrize("staged", [False, True])
@pytest.mark.parametrize("stop_after", [0, 1, 2, 3, 31])
def test_a_second_run_finishes_an_interrupted_one(board, tmp_path, capsys, stop_after, staged):
    if staged:
        (board / "boot_out.txt").unlink()
    else:
        (board / "code.py").write_text("mine")
    reference = shutil.copytree(board, tmp_path / "reference")
    deploy(capsys, reference, "--only", "stars")
    with kit.unplugged_after(stop_after):
        status, _, err = lantern(capsys, "deploy", board, "--only", "stars")
    assert status == 2 and "Input/output error" in err
    assert staged or (board / "code.py").read_text() == "mine"
    deploy(capsys, board, "--only", "stars")
    assert contents(board) == contents(reference)


def test_a_file_that_reads_back_wrong_is_not_installed(board, capsys, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda handle: os.write(handle, b"noise"))
    status, _, err = lantern(capsys, "deploy", board)
    assert status == 2 and "did not read back" in err
    assert list(contents(board)) == ["boot_out.txt"]


def test_dry_run_lists_and_changes_nothing(board, capsys):
    (board / "code.py").write_text("mine")
    before = contents(board)
    out = deploy(capsys, board, "--dry-run")
    assert "would back up code.py as lantern_backup/code.py" in out and "would write code.py" in out
    assert contents(board) == before


@pytest.mark.parametrize("version", ["9.2.0", "9.2.9", "10.0.0-beta.1", "10.3.0"])
def test_supported_versions(board, capsys, version):
    kit.blank_board(board, version, "other_board")
    assert "no table [other_board]" in deploy(capsys, board, "--dry-run")


@pytest.mark.parametrize("fault", ["8.2.10", "9.1.4", "too full", "read-only", "not a CIRCUITPY"])
def test_refusals_give_the_reason_and_change_nothing(board, capsys, monkeypatch, fault):
    if fault == "too full":
        monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=90_000))
    elif fault == "read-only":
        board.chmod(0o555)
    elif fault == "not a CIRCUITPY":
        (board / "boot_out.txt").rename(board / "thesis.txt")
    else:
        kit.blank_board(board, fault)
    before = contents(board)
    status, _, err = lantern(capsys, "deploy", board)
    board.chmod(0o755)
    assert status == 2 and fault in err and err.count("\n") == 1
    assert contents(board) == before


def test_the_drive_is_found_among_the_mounts(board, tmp_path, capsys, monkeypatch):
    renamed = shutil.copytree(board, tmp_path / "E")
    mounts = [tmp_path]
    monkeypatch.setattr(
        psutil, "disk_partitions", lambda: [SimpleNamespace(mountpoint=m) for m in mounts]
    )
    assert "no CIRCUITPY drive" in lantern(capsys, "deploy", "--dry-run")[2]
    mounts.append(renamed)
    assert str(renamed) in deploy(capsys, "--dry-run")
    mounts.append(board)
    assert "name one of these" in lantern(capsys, "deploy", "--dry-run")[2]


def test_it_ends_with_a_few_lines_and_shows_a_bar_on_a_terminal(board, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, out, err = lantern(capsys, "deploy", board)
    assert status == 0 and "%|" in err
    assert len(out.splitlines()) <= 5 and "compiled" in out and ".mpy" not in out


def small_drive(monkeypatch, kb, cluster):
    monkeypatch.setattr(Target, "room", lambda target: (kb * 1024, cluster))


def fits_on_fat(folder, tmp_path, kb):
    """Whether the files go on a real FAT drive that has so much room, in clusters of 512 bytes."""
    disk = tmp_path / "disk.img"
    disk.unlink(missing_ok=True)
    subprocess.run(["mformat", "-C", "-i", disk, "-T", "4000", "-c", "1", "-r", "32"], check=True)

    def free():
        listing = subprocess.run(["mdir", "-i", disk], capture_output=True, text=True).stdout
        return int(re.search(r"([\d ]+) bytes free", listing)[1].replace(" ", ""))

    before = free()
    subprocess.run(["mcopy", "-s", "-i", disk, *folder.iterdir(), "::"], check=True)
    return before - free() <= kb * 1024


@pytest.mark.skipif(not shutil.which("mformat"), reason="mtools is not installed")
@pytest.mark.parametrize(("kb", "games"), [(508, 1), (700, 2)])
def test_on_a_small_drive_it_names_games_that_fit(board, tmp_path, capsys, monkeypatch, kb, games):
    small_drive(monkeypatch, kb, 512)
    status, _, err = lantern(capsys, "deploy", board)
    flags = err.partition("These games would fit: ")[2].split()
    assert status == 2 and games <= flags.count("--only") < 5 and len(contents(board)) == 1
    assert "no room for lantern_source.zip" in deploy(capsys, board, *flags)
    assert fits_on_fat(board, tmp_path, kb)
    assert lantern(capsys, "play", flags[1], "--drive", board, "--headless", "--frames", 9)[0] == 0


def test_larger_clusters_leave_less_room(board, capsys, monkeypatch):
    small_drive(monkeypatch, 1, 512)
    needed = int(re.search(r"(\d+) KB are needed", lantern(capsys, "deploy", board)[2])[1])
    small_drive(monkeypatch, needed + 1, 512)
    deploy(capsys, board, "--dry-run")
    small_drive(monkeypatch, needed + 1, 2048)
    assert "too full" in lantern(capsys, "deploy", board, "--dry-run")[2]

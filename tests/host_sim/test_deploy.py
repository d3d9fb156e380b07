import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from host_sim.device.drive import Layout
from host_sim.paths import FIRMWARE
from tests import kit
from tests.kit import lantern


@pytest.fixture
def board(tmp_path):
    folder = tmp_path / "CIRCUITPY"
    folder.mkdir()
    (folder / "boot_out.txt").write_text(kit.BOOT_OUT.format("10.2.1", "pygamer"))
    return folder


@pytest.fixture(autouse=True)
def no_flushing(monkeypatch):
    """Count the flushes instead of waiting for them."""
    flushed = []
    monkeypatch.setattr(os, "fsync", flushed.append)
    return flushed


def contents(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def deploy(capsys, *arguments):
    status, out, err = lantern(capsys, "deploy", *arguments)
    assert (status, err) == (0, "")
    return out


def test_a_deployed_drive_plays_from_its_own_files(board, capsys, no_flushing):
    out = deploy(capsys, board)
    files = contents(board)
    assert "pygamer with CircuitPython 10.2.1" in out
    assert [line for line in out.splitlines() if line.startswith("[")][-1].endswith("write code.py")
    assert len(no_flushing) >= len(files) - 1
    assert {path.split("/")[0] for path in files} == {
        *("boot_out.txt", "code.py", "boards.toml", "lib", "games", "lantern_data")
    }
    assert "lib/adafruit_display_text/label.py" in files
    assert not [path for path in files if "bot" in Path(path).name or "pycache" in path]
    assert files["lantern_data/saves.bin"] == bytes(20480)

    status, out, _ = lantern(
        capsys, "play", "stars", "--drive", board, "--bot", "--headless", "--json"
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
    (board / "lantern_data/saves.bin").write_bytes(b"precious")
    (board / "games/stars/sky.py").unlink()
    steps = [line for line in deploy(capsys, board).splitlines() if line.startswith("[")]
    assert steps == ["[1/1] write games/stars/sky.py"]
    assert (board / "lantern_data/saves.bin").read_bytes() == b"precious"


def test_the_owners_files_are_backed_up_and_no_backup_is_overwritten(board, capsys):
    (board / "code.py").write_text("print('mine')")
    deploy(capsys, board)
    for edit in ("# first edit", "# second edit", "# second edit"):
        (board / "boards.toml").write_text(edit)
        deploy(capsys, board)
    assert contents(board / "lantern_backup") == {
        "code.py": b"print('mine')",
        "boards.toml": b"# first edit",
        "boards-2.toml": b"# second edit",
    }
    assert (board / "boards.toml").read_bytes() == (FIRMWARE / "boards.toml").read_bytes()


def test_it_removes_only_what_it_put_there(board, tmp_path, capsys):
    mine = kit.add_game(tmp_path / "work", "mine")
    (mine / "old.py").write_text("")
    deploy(capsys, mine, board)
    (board / "games/mine/notes.txt").write_text("the owner's")
    (board / "lib/other.py").write_text("the owner's")
    deploy(capsys, board)
    assert (board / "games/mine/old.py").exists()  # a game that was added stays

    (mine / "old.py").unlink()
    deploy(capsys, mine, board, "--only", "stars")
    assert Layout(board).games() == ["mine", "stars"]
    assert not (board / "games/mine/old.py").exists()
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
def test_a_second_run_finishes_an_interrupted_one(
    board, tmp_path, capsys, monkeypatch, stop_after, staged
):
    if staged:
        (board / "boot_out.txt").unlink()
    else:
        (board / "code.py").write_text("mine")
    reference = shutil.copytree(board, tmp_path / "reference")
    deploy(capsys, reference, "--only", "stars")
    flushes = iter(range(stop_after))

    def unplug(handle):
        if next(flushes, None) is None:
            raise OSError(5, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", unplug)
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
    (board / "boot_out.txt").write_text(kit.BOOT_OUT.format(version, "other_board"))
    assert "no table [other_board]" in deploy(capsys, board, "--dry-run")


@pytest.mark.parametrize(
    "fault", ["8.2.10", "9.1.4", "11.0.0", "too full", "read-only", "not a CIRCUITPY"]
)
def test_refusals_give_the_reason_and_change_nothing(board, capsys, monkeypatch, fault):
    if fault == "too full":
        monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=90_000))
    elif fault == "read-only":
        board.chmod(0o555)
    elif fault == "not a CIRCUITPY":
        (board / "boot_out.txt").rename(board / "thesis.txt")
    else:
        (board / "boot_out.txt").write_text(kit.BOOT_OUT.format(fault, "pygamer"))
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

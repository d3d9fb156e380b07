"""What holds for every command: the order of arguments, closed pipes, inputs and outputs."""

import itertools
import os
import subprocess
import sys

import pytest

from host_sim import cli
from tests import kit
from tests.kit import contents, lantern


@pytest.mark.parametrize(
    ("command", "names", "flags"),
    [
        ("deploy", ["DRIVE", "moth", "wasp"], ["--dry-run", "--only stars"]),
        ("play", ["moth"], ["--headless", "--seed 3", "--firmware"]),
        ("play", ["./moth"], ["--firmware my.uf2"]),
        ("bench", ["moth"], ["--json", "--firmware"]),
        ("saves", ["copy", "moth"], ["--drive", "--to board"]),
        ("saves", ["erase", "moth"], ["--drive /media/CIRCUITPY"]),
        ("web", ["moth"], ["--out moth.html"]),
        ("import", ["a.png"], ["--force", "--into art"]),
    ],
)
def test_flags_may_stand_anywhere(command, names, flags):
    usual = cli.parse([command, *names, *" ".join(flags).split()])
    assert usual.command == command and names[-1].lstrip("./") in str(usual)
    for order in itertools.permutations([command, *names, *flags]):
        line = " ".join(order)
        in_order = [word for word in order if word not in flags] == [command, *names]
        if in_order:
            assert cli.parse(line.split()) == usual, line


def test_a_game_may_have_a_commands_name():
    assert cli.parse(["play", "new"]).game == "new"
    assert cli.parse(["new", "play"]).name == "play"


def unread(*arguments, buffered):
    """Run the command with nobody at the other end of its output or its errors."""
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, *["-u"] * (not buffered), "-m", "host_sim", *map(str, arguments)]
    try:
        return subprocess.run(command, stdout=writer, stderr=writer).returncode
    finally:
        os.close(writer)


@pytest.mark.parametrize("buffered", [False, True])
def test_a_closed_pipe_changes_no_exit_status(tmp_path, monkeypatch, buffered):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    assert unread("--help", buffered=buffered) == 0
    assert unread("fly", buffered=buffered) == 2
    assert unread("new", "moth", buffered=buffered) == 0 and (tmp_path / "moth/rules.py").exists()


def test_work_is_finished_on_a_closed_pipe(board, tmp_path, capsys, monkeypatch):
    def closed(*arguments):
        reader, writer = os.pipe()
        os.close(reader)
        with open(writer, "w", buffering=1) as pipe, monkeypatch.context() as patch:
            patch.setattr(sys, "stdout", pipe)
            return lantern(capsys, *arguments)[::2]

    folder = kit.add_game(tmp_path, step="print(self.ticks)")
    assert closed("deploy", board, "--verbose", "--only", "stars") == (0, "")
    assert "Already up to date" in kit.deploy(capsys, board, "--only", "stars")
    tape = tmp_path / "run.txt"
    assert closed("play", folder, "--headless", "--frames", 5, "--record", tape) == (0, "")
    assert tape.read_text().endswith("end 5\n")


def test_an_output_replaces_only_its_own_kind(tmp_path, capsys):
    folder = kit.add_game(tmp_path)
    (folder / "__init__.py").write_text("")
    (folder / "notes.png").write_text("The name does not tell.")
    run = ("play", folder, "--headless", "--frames", 2)
    outputs = {"--record": folder / "a", "--screenshot": folder / "b", "--gif": folder / "c"}
    outputs["--gif"].touch()
    for _ in range(2):
        assert lantern(capsys, *run, *itertools.chain(*outputs.items()))[::2] == (0, "")
    before = contents(folder)
    for flag, own in outputs.items():
        for path in set(folder.iterdir()) - {own}:
            status, _, err = lantern(capsys, *run, flag, path)
            assert status == 2 and f"{path} is there already and is not a" in err
    status, _, err = lantern(capsys, *run, "--gif", folder / "d", "--record", folder / "d")
    assert status == 2 and "--gif and --record would both write" in err
    assert contents(folder) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_edited_recording_is_still_a_recording(tmp_path, capsys, encoding):
    tape = tmp_path / "run.txt"
    tape.write_bytes("# My best run\r\n\r\nlantern-recording 2\r\n".encode(encoding))
    run = ("play", kit.add_game(tmp_path), "--headless", "--frames", 2, "--record", tape)
    assert lantern(capsys, *run)[0] == 0 and tape.read_text().endswith("end 2\n")


def test_a_recording_has_a_limit(tmp_path, capsys):
    with open(tmp_path / "run.txt", "wb") as tape:
        tape.truncate((32 << 20) + 1)
    status, _, err = lantern(capsys, "play", "--headless", "--replay", tape.name)
    assert status == 2 and "the limit for a recording is 32 MB" in err

import gc
import os
import signal
from pathlib import Path

import platformdirs
import pytest

from host_sim.bench import vm as micropython
from host_sim.device.board import Board
from tests import kit


@pytest.fixture
def vm():
    """The 32-bit MicroPython. Without it a test is skipped, or in CI fails."""
    launcher = micropython.find()
    if launcher is None:
        kit.lacking(micropython.why_missing())
    return launcher


@pytest.fixture
def image():
    """The CircuitPython image that LANTERN_FIRMWARE names. Without one a test is skipped."""
    if not os.environ.get("LANTERN_FIRMWARE"):
        pytest.skip("LANTERN_FIRMWARE names no CircuitPython image")
    return Path(os.environ["LANTERN_FIRMWARE"]).resolve()


@pytest.fixture
def board(tmp_path):
    """A PyGamer's drive before Lantern."""
    return kit.blank_board(tmp_path / "CIRCUITPY")


@pytest.fixture(autouse=True)
def no_flushing(monkeypatch):
    """Count a deploy's flushes instead of waiting for them."""
    flushed = []
    monkeypatch.setattr(os, "fsync", flushed.append)
    return flushed


@pytest.fixture
def drive(tmp_path):
    """A drive with the firmware and no games."""
    return kit.make_drive(tmp_path / "CIRCUITPY")


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test may touch the saves of whoever runs it."""
    folder = tmp_path / "user-data"
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *args, **kwargs: folder)
    monkeypatch.setattr(platformdirs, "user_log_path", lambda *args, **kwargs: tmp_path / "logs")
    return folder


@pytest.fixture(autouse=True)
def no_endless_test(request):
    """Fail a test that loops for ever. It counts processor time, so a busy computer is no cause."""
    if not hasattr(signal, "setitimer"):  # Windows
        yield
        return
    seconds = 3000 if request.node.get_closest_marker("slow") else 300
    signal.signal(signal.SIGPROF, lambda *_: pytest.fail(f"still running after {seconds} s"))
    signal.setitimer(signal.ITIMER_PROF, seconds)
    yield
    signal.setitimer(signal.ITIMER_PROF, 0)


@pytest.fixture(autouse=True)
def boards_switched_off(monkeypatch):
    """A board that is on is a waiting greenlet, which is never collected."""
    boards, switch_on = set(), Board.switch_on

    def noted(board, *main_file):
        boards.add(board)
        switch_on(board, *main_file)

    monkeypatch.setattr(Board, "switch_on", noted)
    yield
    for board in boards:
        board.switch_off()


def pytest_configure():
    """A run in the background starts with Ctrl-C ignored, and some tests send that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_runtest_setup():
    """Reading a table collects garbage. Spare it the walk through what earlier tests left."""
    gc.collect()
    gc.freeze()

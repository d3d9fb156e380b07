import os

import platformdirs
import pytest

from host_sim.bench import vm as micropython
from tests import kit


@pytest.fixture
def vm():
    """The 32-bit MicroPython. Without it a test is skipped, or in CI fails."""
    launcher = micropython.find()
    if launcher is None:
        if os.environ.get("CI") == "true":
            pytest.fail(micropython.why_missing())
        pytest.skip(micropython.why_missing())
    return launcher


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

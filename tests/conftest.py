import os

import pytest

from host_sim.bench import vm as micropython


@pytest.fixture
def vm():
    """The 32-bit MicroPython. Without it a test is skipped, or in CI fails."""
    launcher = micropython.find()
    if launcher is None:
        if os.environ.get("CI") == "true":
            pytest.fail(micropython.why_missing())
        pytest.skip(micropython.why_missing())
    return launcher

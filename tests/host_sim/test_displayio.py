"""The simulator's displayio against scenes recorded from CircuitPython's own C code."""

import gzip
import json
import os
from pathlib import Path

import pytest

from host_sim.circuitpython import _machine, bitmaptools, displayio
from host_sim.circuitpython.busdisplay import BusDisplay
from host_sim.screen.painter import Painter
from host_sim.screen.panel import Panel
from tests.host_sim.scenes import replay

SCENES = Path(
    os.environ.get("DISPLAYIO_SCENES") or Path(__file__).parent / "scenes/scenes.jsonl.gz"
)


def load_scenes():
    with (gzip.open if SCENES.suffix == ".gz" else open)(
        SCENES, "rt", encoding="utf-8-sig"
    ) as file:
        return [json.loads(line) for line in file if line.strip()]


class Display(BusDisplay):
    def __init__(self, width, height):
        self._c_start(None)
        self.panel = Panel(width, height)

    def refresh(self):
        self.panel.refresh(self)
        return self.panel.areas

    @property
    def framebuffer(self):
        return self.panel.rgb565()


@pytest.mark.parametrize("scene", load_scenes(), ids=lambda scene: scene["name"])
def test_conformance(scene):
    _machine.machine = _machine.Machine("pygamer")
    _machine.machine.painter = Painter()
    assert replay.check(scene, displayio, bitmaptools, Display) == []

"""Our screens as Blinka's displayio draws them: an independent renderer must agree."""

import pickle
import subprocess
import sys
from pathlib import Path

import pytest

from host_sim.budgets import HEAP_KB
from host_sim.circuitpython.displayio import Group
from host_sim.device.layout import Layout
from host_sim.probe import bots
from host_sim.probe.simulator import Simulator
from host_sim.screen import painter


def describe(layer):
    common = {"x": layer.x, "y": layer.y, "hidden": layer.hidden}
    if isinstance(layer, Group):
        return common | {"scale": Group.scale.fget(layer), "members": [describe(m) for m in layer]}
    palette = layer.pixel_shader
    return common | {
        "pixels": painter.read(layer.bitmap).tolist(),
        "colors": [(palette[i], palette.is_transparent(i)) for i in range(len(palette))],
        "shape": {
            key: getattr(layer, key) for key in ("width", "height", "tile_width", "tile_height")
        },
        "tiles": [layer[i] for i in range(layer.width * layer.height)],
        "flips": (layer.flip_x, layer.flip_y),
    }


@pytest.mark.parametrize("game", [None, *Layout().games()])
def test_blinka_draws_the_same_pixels(game):
    sim = Simulator()
    sim.heap_kb = HEAP_KB - 1  # so that displayio draws the worlds too
    if game:
        sim.watchers.append(bots.Pilot(bots.load_bot(sim.layout, game).play))
    sim.start(game)
    scenes, ours = [], []
    for frames in (1, 400) if game else (1,):
        for _ in range(frames):
            sim.step()
        scenes.append(describe(sim.display.root_group))
        ours.append(sim.panel.rgb565())
    script = Path(__file__).with_name("second_opinion.py")
    done = subprocess.run([sys.executable, script], input=pickle.dumps(scenes), capture_output=True)
    assert done.stderr.decode() == ""
    assert [theirs == mine for theirs, mine in zip(pickle.loads(done.stdout), ours)] == [
        True
    ] * len(ours)

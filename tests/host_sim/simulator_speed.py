"""A benchmark: the simulator against blinka-displayio, on the same frames of Catching Stars.

    python -m tests.host_sim.simulator_speed

The simulator's time covers the whole firmware. Blinka's covers only moving the layers and
composing, with no game and no bus. Each draws the frames twice over: only what changed, and whole.
Then the game plays in the window, with SDL's dummy drivers unless others are named.
"""

import os
import time
from array import array

import displayio
from displayio._area import Area
from displayio._structs import ColorspaceStruct, TransformStruct

from host_sim.probe import bots
from host_sim.probe.simulator import Simulator
from host_sim.window import Window
from tests.host_sim.second_opinion import build
from tests.host_sim.test_second_opinion import describe


def playing(**options):
    sim = Simulator(**options)
    sim.watchers.append(bots.Pilot(bots.load_bot(sim.layout, "stars").play_classic))
    sim.start("stars")
    for _ in range(300):
        sim.step()
    return sim


def grids(layer):
    if hasattr(layer, "tile_width"):
        return [layer]
    return [grid for index in range(len(layer)) for grid in grids(layer[index])]


def simulator_seconds(frames, whole):
    sim = playing()
    start = time.process_time()
    for _ in range(frames):
        sim.display._full = whole
        sim.step()
    return time.process_time() - start


def blinka_seconds(frames, whole):
    sim = playing()
    root = build(describe(sim.display.root_group))
    root._update_transform(TransformStruct())
    root._finish_refresh()
    pairs = list(zip(grids(sim.display.root_group), grids(root), strict=True))
    space, screen, seconds = ColorspaceStruct(depth=16, bytes_per_cell=1), Area(0, 0, 160, 128), 0
    for _ in range(frames):
        sim.step()
        changes = []
        for ours, theirs in pairs:
            changes += [
                (setattr, theirs, name, getattr(ours, name))
                for name in ("x", "y", "hidden")
                if getattr(ours, name) != getattr(theirs, name)
            ]
            changes += [
                (displayio.TileGrid.__setitem__, theirs, cell, ours[cell])
                for cell in range(ours.width * ours.height)
                if ours[cell] != theirs[cell]
            ]
        start = time.process_time()
        for change, *arguments in changes:
            change(*arguments)
        areas = []
        root._get_refresh_areas(areas)
        for area in [screen] if whole else areas:
            clipped = Area()
            if screen.compute_overlap(area, clipped):
                pixels = array("I", bytes(clipped.size() // 2 * 4 + 4))
                mask = array("I", bytes(clipped.size() // 32 * 4 + 4))
                root._fill_area(space, clipped, memoryview(mask), memoryview(pixels))
        root._finish_refresh()
        seconds += time.process_time() - start
    return seconds


def in_the_window(frames):
    """Return the frames a second, and the share of one core."""
    for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        os.environ.setdefault(name, "dummy")
    sim = playing(sound=True)
    with Window(sim, sim.step) as window:
        wall, work = time.monotonic(), time.process_time()
        for _ in range(frames):
            window.frame(keyboard=False)
        wall, work = time.monotonic() - wall, time.process_time() - work
    return frames / wall, work / wall


if __name__ == "__main__":
    print(f"{'frames a second':<18}{'simulator':>10}{'Blinka':>10}{'ratio':>10}")
    for label, frames, whole in (("dirty rectangles", 600, False), ("whole screen", 60, True)):
        ours, theirs = (
            frames / min(run(frames, whole) for _ in range(3))
            for run in (simulator_seconds, blinka_seconds)
        )
        print(f"{label:<18}{ours:10.0f}{theirs:10.0f}{ours / theirs:10.1f}")
    print("window: {:.1f} frames a second on {:.0%} of a core".format(*in_the_window(600)))

"""Run a program as `lantern play --drive` does."""

import textwrap

import numpy as np

from host_sim.device.layout import Layout
from host_sim.probe.simulator import Simulator

FOR_EVER = "\nwhile True:\n    pass\n"


def start(folder, source, board="pygamer", **options):
    (folder / "code.py").write_text(textwrap.dedent(source) + FOR_EVER)
    return Simulator(Layout(folder), board, paced=True, **options).start()


def wait(sim, seconds, held=0):
    """Hold some buttons for a time on the board's clock."""
    sim.set_buttons(held)
    end = sim.elapsed_ns + seconds * 1e9
    while sim.running and sim.elapsed_ns < end:
        sim.resume()
    assert sim.errors == []
    return sim


def output(folder, source, seconds=0.5, **options):
    return wait(start(folder, source, **options), seconds).serial.splitlines()


def error(folder, source, **options):
    sim = start(folder, source, **options).run(10)
    return sim.errors[0].splitlines()[-1]


def pitch(samples, rate):
    return round(np.abs(np.fft.rfft(samples, rate))[1:].argmax() + 1)

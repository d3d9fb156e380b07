"""The simulator refuses what a board would refuse."""

import ast
import inspect

import pytest

from host_sim.circuitpython import NAMES, _machine
from host_sim.device.library import builtin_module
from host_sim.paths import installed
from lantern.core.pad import B
from tests import kit

HEAD = "import board, displayio, keypad, analogio, synthio, storage, microcontroller, audioio\n"


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("import typing", "ImportError: no module named 'typing'"),
        ("import os.path", "ImportError: no module named 'os.path'"),
        ("import tomllib", "ImportError"),
        ("import audiopwmio", "ImportError"),
        ("import ulab", "the simulator does not have the board's module 'ulab'"),
        ("from math import isqrt", "ImportError"),
        ("import random; random.shuffle", "AttributeError"),
        ("FileNotFoundError", "NameError"),
        ("board.BATTERY", "AttributeError"),
        ("displayio.Display", "AttributeError"),
        ("displayio.Bitmap(1, 1, 2).tobytes", "AttributeError"),
        ("displayio.Group().score = 1", "AttributeError"),
        ("displayio.Group().x = 1.0", "TypeError"),
        ("board.DISPLAY.brightness = 2", "ValueError"),
        ("analogio.AnalogIn(board.D5)", "ValueError: Invalid pin"),
        ("analogio.AnalogIn('A0')", "TypeError"),
        (
            "a = audioio.AudioOut(board.A0); audioio.AudioOut(board.SPEAKER)",
            "ValueError: A0 in use",
        ),
        ("audioio.AudioOut(board.A0).pause()", "RuntimeError: Not playing"),
        ("synthio.Synthesizer().press(200)", "ValueError"),
        ("synthio.Note(440, waveform=[0, 1])", "ValueError"),
        ("microcontroller.nvm[0:2] = b'x'", "ValueError"),
        ("open('/x.txt', 'w')", "OSError: [Errno 30] Read-only"),
        ("open('/etc/passwd')", "OSError: [Errno 2]"),
        ("storage.remount('/', readonly=False)", "RuntimeError: Cannot remount"),
    ],
)
def test_it_fails_as_on_a_board(tmp_path, source, error):
    sim = kit.program(tmp_path, HEAD + source, usb=True)
    assert 'File "code.py", line 2' in sim.errors[0] and error in sim.errors[0]


@pytest.mark.parametrize("name", sorted(set(NAMES) - {"board", "os", "time"}))
def test_no_stand_in_has_a_name_that_circuitpythons_stubs_lack(name):
    stub = installed("adafruit_display_text").parent / f"{name}-stubs" / "__init__.pyi"
    if not stub.exists():
        pytest.skip("circuitpython-stubs is not installed")

    def declared(body):
        return {
            getattr(node, "name", None) or ast.unparse(getattr(node, "target", node)): node
            for node in body
        }

    real = declared(ast.parse(stub.read_text("utf-8")).body)
    board = "pygamer" if name != "audiopwmio" else "ugame22"
    for public, value in vars(builtin_module(name, _machine.Machine(board), {})).items():
        if not public.startswith("_"):
            assert public in real
            # Glyph is a named tuple, and the stubs list only half of Colorspace.
            if inspect.isclass(value) and public not in ("Glyph", "Colorspace"):
                ours = {member for member in dir(value) if not member.startswith("_")}
                hidden = {
                    m
                    for m in ours
                    if getattr(getattr(value, m), "fget", None)
                    and getattr(value, m).fget.__name__ == "_absent"
                }
                assert ours - hidden <= declared(real[public].body).keys(), public


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("import itertools", "no module named 'itertools'"),
        ("(lambda f: f(f))(lambda f: f(f))", "pystack exhausted: more than 12"),
    ],
)
def test_a_game_is_stopped_with_its_file_and_line(drive, line, error):
    kit.add_game(drive, step=f"if pad.pressed & B: {line}")
    sim = kit.start(drive, "counter").press(B)
    assert error in sim.errors[0] and 'games/counter/rules.py", line 22' in sim.errors[0]


@pytest.mark.parametrize(("levels", "fits"), [(8, True), (9, False)])
def test_a_game_has_eight_levels_below_step(drive, levels, fits):
    kit.add_game(drive, step=f"def dive(n): return n and dive(n - 1)\ndive({levels - 1})")
    assert (kit.start(drive, "counter").errors == []) == fits


def test_a_folder_hides_a_module_and_annotations_are_not_evaluated(tmp_path):
    (tmp_path / "snake").mkdir()
    (tmp_path / "snake.py").write_text("LENGTH = 3")
    sim = kit.program(
        tmp_path, "def f(x: Unknown): pass\nimport snake\nprint(hasattr(snake, 'LENGTH'))"
    )
    assert sim.serial == "False\n"

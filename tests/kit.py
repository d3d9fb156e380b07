"""What several test files share: scratch drives, tiny games and the command."""

import functools
import importlib
import itertools
import json
import os
import shutil
import subprocess
import textwrap
import zlib
from unittest import mock

import pytest

from host_sim import cli
from host_sim.deploy.contents import as_source
from host_sim.device.flash import SAVE_FILE, SAVE_FILE_SIZE
from host_sim.device.layout import Layout
from host_sim.paths import FIRMWARE
from host_sim.saves.slots import archive_of, records_of
from host_sim.testing import Player, headless
from lantern.core.pad import RIGHT, START, UP, A

BOOT_OUT = (
    "Adafruit CircuitPython {} on 2026-01-05; Adafruit PyGamer with samd51j19\r\nBoard ID:{}\r\n"
)

REFUSALS = (ValueError, TypeError, LookupError)  # what the console takes for a damaged save

RULES = """
from lantern.core.pack import pack, unpack
from lantern.core.pad import *
from lantern.core.rules import Rules


class Game(Rules):
    SAVE_VERSION = {version}

    def __init__(self, rng, folder):
        super().__init__(rng, folder)
        self.count = self.ticks = self.held = self.presses = self.padding = 0
        self.kept = []

    def step(self, pad):
        self.ticks += 1
        self.held = pad.held
        self.presses += bool(pad.pressed)
        if pad.pressed & A:
            self.count += 1
            self.wants_save = True
{step}

    def save(self):
        return pack((self.count, b"\\xff" * (self.padding or {padding}))) if self.count else b""

    def load(self, data, version):
        self.count = unpack(data)[0] * (10 if version < self.SAVE_VERSION else 1)
"""

VIEW = """
from lantern.gfx import stage
from lantern.gfx.text import Text


class View:
    def __init__(self, game):
        self.game = game
        self.screen = stage.show()
        self.text = Text(self.screen, 0, 0, 32, 15)
        self.text.write(b"count")

    def draw(self):
        self.text.number(self.game.count, 6)
{draw}
"""


def lacking(reason):
    """Skip a test for want of a tool. In CI, which installs them all, fail it."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


@functools.cache
def _source_of(*games):
    return as_source(Layout(), games)


def make_drive(folder, games=(), save_file=True):
    """Copy the firmware and some of the bundled games, as source, with a save file."""
    files = _source_of(*games)
    for inner in {os.path.dirname(path) for path in files}:
        (folder / inner).mkdir(parents=True, exist_ok=True)
    for path, data in files.items():
        (folder / path).write_bytes(data)
    if save_file:
        (folder / SAVE_FILE[1:]).parent.mkdir()
        (folder / SAVE_FILE[1:]).write_bytes(bytes(SAVE_FILE_SIZE))
    return folder


def add_game(drive, name="counter", step="", draw="", version=1, padding=0, rate=60):
    """Add a game in which A counts up and saves. `step` and `draw` are extra lines of code."""

    def body(lines):
        return textwrap.indent(textwrap.dedent(lines), " " * 8)

    folder = drive / "games" / name
    folder.mkdir(parents=True, exist_ok=True)
    for copied in ("main.py", "icon.bmp"):
        shutil.copyfile(FIRMWARE / "games/stars" / copied, folder / copied)
    (folder / "game.toml").write_text(f'title = "{name.title()}"\nrate = {rate}\n')
    (folder / "rules.py").write_text(
        RULES.format(step=body(step), version=version, padding=padding)
    )
    (folder / "view.py").write_text(VIEW.format(draw=body(draw)))
    return folder


def start(drive, game=None, board="pygamer", **options):
    return headless(game, board, layout=Layout(drive), **options)


def program(folder, source, board="pygamer", **options):
    """Start a plain CircuitPython program."""
    (folder / "code.py").write_text(textwrap.dedent(source))
    return start(folder, None, board, **options)


@functools.cache
def late_save(game):
    """The version and data that a game would save about two thirds through its bot's run."""
    rules = importlib.import_module(f"games.{game}.rules").Game
    play = importlib.import_module(f"games.{game}.bot").play
    saves = []

    def play_and_save(state):
        for tick, held in enumerate(play(state)):
            if tick % 100 == 0:
                saves.append(state.save())
            yield held

    with mock.patch("gc.collect"):  # which is for a board's sake, and here most of the time
        Player(rules).play(play_and_save, 30_000)
    data = saves[len(saves) * 2 // 3]
    return (rules.SAVE_VERSION if data else 0, data)


def until(condition, most, sim=None):
    """Loop until `condition()` holds. Fail after `most` turns, or at once if `sim` has crashed."""
    for turn in itertools.count():
        assert not (sim and sim.errors), sim.errors[0]
        if condition():
            return
        assert turn < most, f"still waiting after {most} turns"
        yield turn


def quit_game(sim):
    return sim.press(START, UP, A).run(2)


def select(sim, title):
    """Step through the launcher to a card."""
    for _ in range(60):
        if heading(sim) == title:
            return sim
        sim.press(RIGHT)
    raise AssertionError(f"the launcher has no card {title}")


def heading(sim):
    return next(layer.text for layer, _, _ in sim.panel.layers if hasattr(layer, "anchor_point"))


def words(sim):
    """The screen's text on one line, so that a test need not know where it wraps."""
    return " ".join(sim.text().split())


def on_micropython(vm, program):
    """Run a program that may import the firmware, and return what it prints."""
    setup = f"""
import sys
class Future: annotations = 0
sys.modules["__future__"] = Future
sys.path[:0] = [{str(FIRMWARE)!r}, {str(FIRMWARE / "lib")!r}]
"""
    command = ["sh", "-c", 'ulimit -t 60 && exec "$@"', "sh", vm, "-c", setup + program]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.stderr == ""
    return done.stdout


def lantern(capsys, *arguments):
    """Run the command, and return its status, output and errors."""
    status = cli.main([str(argument) for argument in arguments])
    return (status, *capsys.readouterr())


def deploy(capsys, *arguments):
    """Run a deploy that must work, and return its output."""
    status, out, err = lantern(capsys, "deploy", *arguments)
    assert (status, err) == (0, "")
    return out


def blank_board(folder, version="10.2.1", board="pygamer"):
    """Make a drive as CircuitPython leaves it."""
    folder.mkdir(exist_ok=True)
    (folder / "boot_out.txt").write_text(BOOT_OUT.format(version, board))
    return folder


def age_compiled_files(folder):
    """Give every .mpy a format that CircuitPython no longer reads."""
    for path in folder.rglob("*.mpy"):
        path.write_bytes(b"C\5" + path.read_bytes()[2:])


def records_read(sim):
    """The version and data of each record, as the running VM found them when it started."""
    return {name.decode(): found for name, found in records_of(archive_of(sim.stored[1:])).items()}


def make_later_format(copy):
    """Turn an archive into one of format 2, whose checksum also covers its first four bytes."""
    copy[3] = 2
    covered = bytes(copy[:4]) + copy[8 : int.from_bytes(copy[12:14], "little")]
    copy[4:8] = zlib.crc32(covered).to_bytes(4, "little")


def contents(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def last_json(output):
    return json.loads(output.splitlines()[-1])


def unplugged_after(flushes):
    """A context in which the drive fails once so many files have been flushed."""
    return mock.patch("os.fsync", side_effect=[None] * flushes + [OSError(5, "Input/output error")])

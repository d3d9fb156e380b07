"""Lantern on real CircuitPython, in the emulator. LANTERN_FIRMWARE must name an image."""

import statistics
import textwrap
from collections import Counter

import pygame
import pytest
from PIL import Image

from host_sim import cli
from host_sim.bench.report import Report, as_json
from host_sim.bench.runs import runs_of
from host_sim.deploy.contents import as_deployed
from host_sim.device.layout import Layout
from host_sim.probe.recording import Recording
from lantern.core import HEIGHT, WIDTH
from lantern.core.pad import START, UP, A, B
from tests import kit
from tests.host_sim.calibration import CALIBRATION, EXPECTED, STATEMENTS, price_of
from tests.kit import deploy, lantern, last_json

pytest.importorskip("unicorn")

from host_sim.bench import emulated
from host_sim.cli.firmware_playthrough import FirmwarePlaythrough
from host_sim.emulator.console import Console
from host_sim.emulator.cpu import Fault
from host_sim.emulator.firmware import Firmware
from host_sim.window import Window

GAMES = Layout().games()


@pytest.fixture
def firmware(image):
    return Firmware(image)


def canvas(path):
    with Image.open(path) as picture:
        return picture.convert("RGB").crop((0, 0, WIDTH, HEIGHT)).tobytes()


@pytest.mark.parametrize("frames", [1200, pytest.param(10**6, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", GAMES)
def test_a_deployed_drive_plays_each_bot_to_the_simulators_picture(
    image, board, tmp_path, capsys, game, frames
):
    def play(picture, *flags):
        common = ["play", game, "--drive", board, "--headless", "--json"]
        status, out, err = lantern(capsys, *common, "--screenshot", tmp_path / picture, *flags)
        assert (status, err) == (0, "")
        return last_json(out), canvas(tmp_path / picture)

    deploy(capsys, board)
    simulated = play("a.png", "--bot", "--frames", frames, "--record", tmp_path / "tape")
    assert play("b.png", "--replay", tmp_path / "tape", "--firmware", image) == simulated


@pytest.mark.parametrize("game", GAMES)
def test_the_model_is_within_15_percent_of_the_firmware(firmware, game):
    layout = Layout()
    modelled = runs_of(layout, game)[0].trace(layout, frames=600)
    real = emulated.trace_game(firmware, layout, modelled, lambda words: None)
    ours, theirs = (as_json(game, [Report("", trace, None, True)]) for trace in (modelled, real))
    assert (theirs["error"], theirs["repeated_sound"]) == (None, 0)
    assert theirs["free_heap_kb"] > 8 and theirs["launch_ms"] < 1800
    times = "frame_ms_mean frame_ms_p99 transition_ms_max boot_ms launch_ms quit_ms"
    for key in times.split():
        assert ours[key] == pytest.approx(theirs[key], rel=0.15), key


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_the_source_gets_into_play(firmware, game):
    """The VM cannot show whether the board's table of names finds room."""
    layout = Layout()
    layout.compiles = False
    modelled = runs_of(layout, game)[-1].trace(layout, frames=40, metered=False)
    assert emulated.trace_game(firmware, layout, modelled, lambda words: None).error == ""


def test_the_stored_calibration_is_the_firmwares(firmware, tmp_path):
    if b"CircuitPython 10.2" not in firmware.flash:
        pytest.skip("the figures are those of CircuitPython 10.2")
    for name, expected in EXPECTED.items():
        frames = emulated.trace_program(firmware, Layout(CALIBRATION / name), 60).frames
        mean = statistics.fmean(frame.ms for frame in frames)
        assert mean == pytest.approx(expected["frame_ms"], rel=0.08), name
    for statement, expected in STATEMENTS.items():
        price = price_of(statement, tmp_path, lambda d: emulated.trace_program(firmware, d, 11))
        assert price == pytest.approx(expected, rel=0.15), statement


def test_a_bot_is_recorded_and_filmed_and_a_wrong_replay_is_caught(image, tmp_path, capsys):
    play = ["play", "stars", "--headless", "--firmware", image]
    outputs = ["--record", tmp_path / "tape", "--gif", tmp_path / "run.gif"]
    assert lantern(capsys, *play, "--bot", "--frames", 130, "--seed", 5, *outputs)[0] == 0
    with Image.open(tmp_path / "run.gif") as gif:
        assert gif.n_frames > 10
    out = lantern(capsys, "play", "--headless", "--replay", tmp_path / "tape")[1]
    assert "matches the recording for 130 ticks" in out

    (tmp_path / "tape").write_text((tmp_path / "tape").read_text().replace("seed 5", "seed 6"))
    status, _, err = lantern(capsys, *play, "--replay", tmp_path / "tape")
    assert status == 1 and "differs from the recording by tick 60" in err


def test_a_recording_of_no_ticks_ends_at_the_first_picture(image, tmp_path, capsys):
    Recording("stars", 0).write(tmp_path / "tape")
    replay = ["play", "--headless", "--json", "--replay", tmp_path / "tape"]
    status, out, _ = lantern(capsys, *replay, "--firmware", image)
    assert (status, last_json(out)) == (0, last_json(lantern(capsys, *replay)[1]))


def test_the_window_plays_it(image, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    run = FirmwarePlaythrough(cli.build_parser().parse_args(["play", "stars"]), image)
    with Window(run.sim, run.advance) as window:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.event.Event(kind, key=pygame.K_z, scancode=pygame.KSCAN_Z))
            assert all(window.frame() for _ in range(4))
    assert A in run.sim.played and run.sim.played[-1] == 0


def test_a_crash_names_the_source_file_and_its_line(image, tmp_path, capsys):
    folder = kit.add_game(tmp_path, step="if self.ticks == 9: 1 // 0")
    line = (folder / "rules.py").read_text().split("1 // 0")[0].count("\n") + 1
    status, out, err = lantern(capsys, "play", folder, "--headless", "--firmware", image)
    assert status == 1 and "ZeroDivisionError" in err
    assert f'File "games/counter/rules.py", line {line}' in out


def test_starved_sound_is_seen_and_a_load_does_not_starve_it(firmware, tmp_path):
    def repeats(step):
        folder = kit.add_game(tmp_path, step=f"self.tune = 'hum'\nif self.ticks == 30: {step}")
        (folder / "sounds.toml").write_text('[hum]\nlead = "flute 60 a4"')
        (folder / "late.py").write_text("name = __file__\n" + "value = (1, name)\n" * 400)
        layout = Layout()
        layout.add_game(folder)
        simulated = runs_of(layout, "counter")[0].trace(layout, frames=50, metered=False)
        return emulated.trace_game(firmware, layout, simulated, lambda words: None).repeated_sound

    assert repeats("from . import late") > 0
    assert repeats("__import__('lantern.core').core.load('games.counter.late')") == 0


FILLS_THE_HEAP = """import gc
gc.collect()
if gc.mem_free() > 16000:
    for _ in range(10):
        self.kept = getattr(self, "kept", None), bytearray(64)
    for _ in range(280):
        bytearray(64)
else:
    print("full")"""


def test_a_heap_that_fills_is_not_collected_over_and_over(firmware, tmp_path):
    """Each frame makes 22 KB of garbage with 16 KB or more free, and collects once itself."""
    layout, counts = Layout(), [0]
    layout.add_game(kit.add_game(tmp_path, step=FILLS_THE_HEAP))
    console = Console(firmware, as_deployed(layout))
    console.launch(layout.cards().index("counter"))
    console.run_until(lambda: console.ticks > 1)
    console.board.cpu.trap(firmware.find("gc_collect"), lambda: counts.append(console.ticks))
    assert console.run_until(lambda: "full" in console.serial)
    assert console.ticks > 50 and max(Counter(counts).values()) <= 4


def test_a_save_and_the_last_game_outlast_the_power(firmware, board, tmp_path, capsys):
    games = [kit.add_game(tmp_path, name) for name in ("one", "two")]
    deploy(capsys, board, *games, "--only", "one")
    console = Console(firmware, as_deployed(Layout(board)))
    quit_game = bytes([0, START, 0, UP, 0, A])
    for place, buttons, resets in ((0, bytes([0, A, 0, A]), 1), (1, bytes([B]), 1)):
        console.launch(place, buttons=buttons + quit_game)
        assert console.run_until(lambda: console.in_launcher) and console.board.resets == resets
    console.board.power_on()
    console.run_until(lambda: not console.in_launcher)
    console.launch(2, buttons=quit_game)  # from "two", past Settings
    assert (console.game_name, console.errors) == ("one", [])
    assert (
        console.monitor.repl.ask(
            "import sys\nanswer = sys.modules['lantern.shell.console'].running().game.count"
        )
        == 2
    )


def test_a_question_that_never_ends_is_a_fault(firmware):
    console = Console(firmware, {"code.py": b"import time\nwhile True: time.sleep(1)"})
    faults = []

    def ask():
        with pytest.raises(Fault, match="did not return") as fault:
            console.monitor.repl.ask("while True: pass")
        faults.append(fault)
        raise fault.value

    console.monitor.trap("sleep", ask)
    console.run_until(lambda: faults)
    assert console.errors == ["the emulator: a call into the firmware did not return"]


def test_files_of_another_format_ask_for_a_deploy_on_the_screen(image, board, tmp_path, capsys):
    def screen(drive):
        flags = ["--drive", drive, "--headless", "--screenshot", tmp_path / "screen.png"]
        lantern(capsys, "play", *flags, "--firmware", image)
        with Image.open(tmp_path / "screen.png") as picture:
            return picture.convert("RGB").crop((0, HEIGHT - 24, WIDTH, HEIGHT + 8)).tobytes()

    deploy(capsys, board, "--only", "stars")
    kit.age_compiled_files(board)
    (tmp_path / "says").mkdir()
    (tmp_path / "says/code.py").write_text(
        textwrap.dedent("""
            import time
            print("\\n" * 20 + "Run this again:\\n\\n  lantern deploy")
            time.sleep(100)
        """)
    )
    assert screen(board) == screen(tmp_path / "says")

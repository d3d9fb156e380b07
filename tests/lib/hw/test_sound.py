"""Sound, judged by the samples that reach the speaker."""

import numpy as np
import pytest

from host_sim.circuitpython._boards import BOARDS
from host_sim.device import sounds as compiler
from host_sim.device.layout import Layout
from host_sim.device.mixer import RATE
from host_sim.paths import FIRMWARE
from host_sim.probe.readers import length_of
from host_sim.testing import headless
from lantern.core.pad import DOWN, LEFT, START, A, B
from lantern.hw.sound import compiled, notation
from lantern.hw.sound.speaker import Speaker
from tests import kit

SOUNDS = """
[effects]
ping = "flute 40 a6"
[tune]
lead = "flute 60 a4 e5"
[jingle]
once = true
lead = "flute 30 a4"
"""
SOUND_FILES = sorted([*FIRMWARE.glob("games/*/sounds.toml"), *FIRMWARE.glob("lib/**/sounds.toml")])


def player(drive, tune, board="pygamer", sounds=SOUNDS, rate=60):
    step = f"self.tune = {tune!r}\nif pad.pressed & B: self.emit('ping')"
    (kit.add_game(drive, step=step, rate=rate) / "sounds.toml").write_text(sounds, "utf-8")
    return kit.start(drive, "counter", board, sound=True)


def listen(sim, frames):
    sim.mixer.take()
    return sim.run(frames).mixer.take().astype(float)


def spectrum(samples):
    """Strength by hertz."""
    return np.abs(np.fft.rfft(samples * np.hanning(len(samples)), RATE))


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("rate", [30, 60])
def test_a_tune_is_in_tune_and_loops(drive, board, rate):
    sim = player(drive, "tune", board, rate=rate)
    heard = [spectrum(listen(sim, rate)[1000:-1000]).argmax() for _ in range(4)]
    assert heard == pytest.approx([440, 659, 440, 659], abs=2)


@pytest.mark.parametrize("change", ["none", "an edit", "damage", "cut short"])
def test_compiled_sounds_are_used_only_while_they_are_those_of_the_source(drive, change):
    folder = kit.add_game(drive)
    built = compiler.build(SOUNDS.encode())
    built = {"damage": built[:-3] + b"\0\0\0", "cut short": built[:2]}.get(change, built)
    (folder / compiler.NAME).write_bytes(built)
    edited = change == "an edit"
    sim = player(drive, "tune", sounds=SOUNDS.replace("e5", "a5") if edited else SOUNDS)
    heard = [spectrum(listen(sim, 60)[1000:-1000]).argmax() for _ in range(3)]
    assert heard == pytest.approx([440, 880 if edited else 659, 440], abs=2)
    assert bool(sim.console.speaker.file) == (change == "none")


@pytest.mark.parametrize("path", SOUND_FILES, ids=lambda path: path.parent.name)
def test_compiled_sounds_are_those_that_a_board_would_read(path, tmp_path):
    (tmp_path / "sounds.toml").write_bytes(path.read_bytes())
    (tmp_path / compiler.NAME).write_bytes(compiler.build(path.read_bytes()))
    speaker, (notes, effects, tunes) = Speaker(), notation.lay_out(*notation.read(str(path)))
    assert compiled.give(speaker, f"{tmp_path}/")
    assert (speaker.notes, speaker.effects, speaker.tunes.keys()) == (notes, effects, tunes.keys())
    with speaker.file:
        for name, tune in tunes.items():
            speaker.play_tune(name)
            assert speaker.buffer.startswith(tune)


def test_an_effect_plays_over_the_music(drive):
    sim = player(drive, "tune").run(10).press(B)
    strength = spectrum(listen(sim, 30))
    assert min(strength[440], strength[1760]) > 50 * np.median(strength)


@pytest.mark.parametrize("track", ["drum 7 c5", "bell 33 a4", "flute 5 a4 r"])
def test_no_note_is_dropped_when_it_follows_one_that_has_died_away(drive, track):
    sim = player(drive, "tune", sounds=f'[tune]\nlead = "{track}"')
    period = length_of([notation.track(track)])
    loud = np.abs(listen(sim.run(period - 1), 20 * period)).reshape(-1, 256).max(axis=1)
    strikes = (np.diff(loud, prepend=0) > 500).sum()
    assert strikes >= 20


def test_a_jingle_ends(drive):
    sim = player(drive, "jingle")
    assert listen(sim, 45).any() and not listen(sim, 60).any()


def test_the_volume_goes_down_to_silence(drive):
    sim = player(drive, "tune").press(START, DOWN, DOWN)
    levels = []
    for _ in range(4):
        levels.append(np.abs(listen(sim.run(65), 120)).max())
        sim.press(LEFT)
    assert levels[0] > levels[1] > levels[2] > levels[3] == 0


def test_the_output_is_paused_while_saving(drive):
    sim = player(drive, "tune").run(5)
    output, playing = sim.console.speaker.output._out, []
    sim.flash.charge = lambda what, cost: playing.append(not output.paused)
    sim.press(A).run(1)
    assert playing and not any(playing) and not output.paused


def test_the_output_is_paused_before_rules_load_a_module(drive):
    """A board makes no samples while it compiles, and would play the last ones again."""
    step = "if pad.pressed & B: __import__('lantern.core').core.load('games.counter.late')"
    (kit.add_game(drive, step=step) / "late.py").write_text("import time\ntime.sleep(0.3)")
    sim = kit.start(drive, "counter").run(3)
    sim.set_buttons(B)
    assert sim.sounding
    sim.resume()  # to a tenth of a second into the import
    assert "games.counter.late" in sim.modules and not sim.sounding
    assert sim.run(2).press(B).sounding and not sim.in_transition


@pytest.mark.parametrize(
    ("board", "compiled_install", "is_heard"),
    [("pygamer", False, False), ("pygamer", True, True), ("deshipu_ugame_s3", False, True)],
)
def test_a_copy_of_the_source_is_silent_only_where_the_game_needs_more_heap(
    tmp_path, board, compiled_install, is_heard
):
    folder = kit.add_game(tmp_path, step="self.tune = 'hum'; self.emit('select')")
    (folder / "sounds.toml").write_text('[hum]\nlead = "flute 60 a4"')
    manifest = folder / "game.toml"
    manifest.write_text("large = true\n" + manifest.read_text())
    layout = Layout()
    layout.add_game(folder)
    layout.compiles = compiled_install
    sim = headless("counter", board, layout=layout, sound=True)
    assert ("No sound without lantern deploy" not in sim.run(2).text()) == is_heard
    assert bool(listen(sim, 20).any()) == is_heard
    assert sim.press(START, DOWN, DOWN, LEFT, B).errors == []

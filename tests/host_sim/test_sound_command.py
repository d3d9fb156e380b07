import wave

import numpy as np
import pytest

from tests import kit
from tests.kit import lantern

SOUNDS = """
[effects]
beep = "flute 30 a4"
won = "flute 6 a5"

[won]
lead = "flute 30 a5 a4"
once = true
"""


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    folder = kit.add_game(tmp_path, step="this is no Python")
    (folder / "sounds.toml").write_text(SOUNDS)
    return folder


def pitch(samples):
    return np.abs(np.fft.rfft(samples, 8000)).argmax()


def test_it_lists_them(capsys, game):
    rows = [line.split() for line in lantern(capsys, "sound", game)[1].splitlines()]
    assert rows[0] == ["won", "jingle", "1.0", "s"] and ["beep", "effect", "0.5", "s"] in rows
    assert {"effects.won", "select"} < {row[0] for row in rows}


@pytest.mark.parametrize(("name", "pitches"), [("beep", [440]), ("won", [880, 440])])
def test_it_writes_the_notes(capsys, game, name, pitches):
    for _ in range(2):
        assert lantern(capsys, "sound", game, name, "--out", "a.wav")[0] == 0
    with wave.open("a.wav") as file:
        assert file.getparams()[:3] == (1, 2, 8000)
        samples = np.frombuffer(file.readframes(10**6), "<i2")
    assert len(samples) / 8000 == pytest.approx(len(pitches) / 2, abs=0.1)
    assert [pitch(samples[n * 4000 :][:3500]) for n in range(len(pitches))] == pitches


def test_it_plays_or_says_that_it_cannot(capsys, game, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert "Playing move" in lantern(capsys, "sound", game, "move")[1]
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    assert "no sound device: write a file with --out" in lantern(capsys, "sound", game, "move")[2]


def test_mistakes_are_named(capsys, game):
    def refusal(*words):
        status, _, err = lantern(capsys, "sound", game, *words)
        assert status == 2
        return err

    assert "did you mean 'beep'?" in refusal("bep")
    assert "needs the NAME" in refusal("--out", "a.wav")
    assert "is not a WAV" in refusal("beep", "--out", game / "rules.py")
    (game / "sounds.toml").write_text(SOUNDS.replace("a4", "h4"))
    assert "sounds.toml line 3: [effects] beep: h4 is not a note" in refusal()

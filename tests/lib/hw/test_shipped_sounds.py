"""Every tune and effect that is shipped, judged by its samples at full volume.

With -s it prints the figures.
"""

import numpy as np
import pytest

from host_sim.device.mixer import BUFFER, RATE
from host_sim.paths import FIRMWARE
from host_sim.probe.readers import length_of
from host_sim.testing import headless
from lantern.hw.sound import notation
from lantern.hw.sound.speaker import END, LOWEST, PITCHES

FILES = sorted(
    path
    for folder in ("games", "lib", "host_sim/templates")
    for path in (FIRMWARE / folder).rglob("sounds.toml")
)
SQUASHED = 28000  # the level from which CircuitPython squashes the mix
# Decibels below full scale: of a tune's sounding part, and of an effect's loudest 32 ms.
TUNE_LEVELS = (-26, -17)
EFFECT_LEVELS = (-27, -15)
CENTS = 12  # an eighth of a semitone
TAP = notation.track("drum 10 c4")
UNPITCHED = [notation.INSTRUMENTS.index(name) for name in ("drum", "noise")]


@pytest.fixture(scope="module")
def hear():
    with headless(sound=True) as sim:
        sim.console.settings.volume = 5
        sim.console.apply_settings()
        speaker, mixer = sim.console.speaker, sim.mixer
        speaker.play_tune("")
        speaker.file = None

        def listen(sixtieths):
            for _ in range(sixtieths):
                mixer.advance(10**9 // 60)
                speaker.step(1)
            return mixer.take().astype(float)

        def render(tracks, sixtieths, is_effect=False, loops=False):
            """An effect gets the worst start: on a voice whose last note has died away."""
            speaker.notes, speaker.effects, speaker.tunes = notation.lay_out(
                {"it": tracks[0], "tap": TAP, "tock": TAP}, {"it": (loops, tracks)}
            )
            speaker.play_effect("tap")
            speaker.play_effect("tock")
            listen(14)
            (speaker.play_effect if is_effect else speaker.play_tune)("it")
            samples = listen(sixtieths)
            speaker.play_tune("")
            return samples

        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("gc.collect", lambda: 0)  # which is for a board's sake
            yield render


def powers(samples):
    """That of each buffer, without the steady part, which a speaker does not pass."""
    return samples.reshape(-1, BUFFER).var(axis=1)


def decibels(power):
    return round(10 * np.log10(max(power, 1) / 32768**2), 1)


def likeness(one, other):
    """From 0 to 1: how far two stretches of sound have the same pitches."""
    first, second = (
        np.abs(np.fft.rfft(part - part.mean()))[:-1].reshape(-1, 20).sum(axis=1) ** 2
        for part in (one, other)
    )
    return first @ second / np.linalg.norm(first) / np.linalg.norm(second)


def pitches(track):
    notes = iter(track[2:-1])
    for note in notes:
        if note < PITCHES:
            next(notes)
        if note % PITCHES:
            yield note % PITCHES


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.parent.name)
def test_each_sound_is_about_as_loud_as_the_others_and_none_clips_or_limps(hear, path):
    effects, tunes = notation.read(str(path))
    faults, effect_peaks = [], []
    for name, track in effects.items():
        samples = hear([track], length_of([track]) + 4, is_effect=True)
        level = decibels(powers(samples).max())
        print(f"{path.parent.name} effect {name}: {level} dB")
        effect_peaks.append(np.abs(samples).max())
        if not EFFECT_LEVELS[0] <= level <= EFFECT_LEVELS[1]:
            faults.append(f"the effect {name} is at {level} dB")
    for name, (loops, tracks) in tunes.items():
        length = length_of(tracks)
        samples = hear(tracks, length + 124 * loops, loops=loops)
        power, seam = powers(samples), length * RATE // 60
        level = decibels(power[power > 0].mean())
        peak = np.abs(samples).max() + 2 * max(effect_peaks)  # two effects can play over it
        again = likeness(samples[: 2 * RATE], samples[seam : seam + 2 * RATE]) if loops else 1
        print(f"{path.parent.name} tune {name}: {level} dB, peak {peak:.0f}, again {again:.2f}")
        if not TUNE_LEVELS[0] <= level <= TUNE_LEVELS[1]:
            faults.append(f"the tune {name} is at {level} dB")
        if peak >= SQUASHED:
            faults.append(f"{name} clips under two effects")
        if loops and (again < 0.9 or any(length % length_of([track]) for track in tracks)):
            faults.append(f"the voices of {name} do not start again together")
    assert faults == []


@pytest.mark.parametrize(
    ("game", "names", "seconds"),
    [
        ("asteroids", "voyage boss", 45),
        ("farm", "sunny summer autumn winter", 59.5),
        ("stars", "lake waltz storm", 45),
        ("survival", "day night", 59.5),
        ("valor", "banners vigil reel boss", 60),
    ],
)
def test_a_tune_that_plays_for_minutes_is_long_and_has_three_voices(game, names, seconds):
    tunes = notation.read(str(FIRMWARE / "games" / game / "sounds.toml"))[1]
    for name in names.split():
        lead, *others = (length_of([track]) for track in tunes[name][1])
        assert lead >= 60 * seconds and [lead % other for other in others] == [0, 0], name


def test_every_note_that_is_used_is_in_tune(hear):
    used = set()
    for path in FILES:
        effects, tunes = notation.read(str(path))
        for track in [*effects.values(), *(t for _, tracks in tunes.values() for t in tracks)]:
            used |= {(track[0], pitch) for pitch in pitches(track) if track[0] not in UNPITCHED}
    errors = {}
    for instrument, pitch in used:
        samples = hear([bytes((instrument, 20, pitch + PITCHES, END))], 20)
        windowed = (samples - samples.mean()) * np.hanning(len(samples))
        heard = np.abs(np.fft.rfft(windowed, 8 * RATE)).argmax() / 8
        true = 440 * 2 ** ((pitch + LOWEST - 69) / 12)
        errors[notation.INSTRUMENTS[instrument], round(true)] = abs(1200 * np.log2(heard / true))
    print(f"{len(errors)} notes, the worst {max(errors.values()):.1f} cents out")
    assert {note: cents for note, cents in errors.items() if cents > CENTS} == {}

"""Tell page/speaker.js what synthio's notes are doing. Web Audio makes the samples."""

from __future__ import annotations

import json

from host_sim.circuitpython.synthio import Envelope, Note, midi_to_hz

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from host_sim.circuitpython.synthio import Synthesizer

_SQUARE = (-32768, 32767)
_GATE = Envelope(attack_time=0, decay_time=0, release_time=0, sustain_level=1)


class _Voice:
    def __init__(self, number: int, synth: Synthesizer) -> None:
        self.number, self.synth = number, synth
        self.wave: Any = None  # these three are as the page last heard
        self.hertz = self.gain = -1.0


class Mixer:
    """Has the methods of `host_sim.device.mixer.Mixer` that the stand-ins call."""

    def __init__(self, page: Any) -> None:
        self._page = page
        self._voices: dict[Note | int, _Voice] = {}
        self._synth: Synthesizer | None = None

    def silence(self) -> None:
        self._voices.clear()
        self._synth = None
        self._page.silence()

    def connect(self, synth: Synthesizer | None) -> None:
        self._synth = synth

    def key(self, synth: Synthesizer, note: Note | int, down: bool) -> None:
        voice = self._voices.get(note)
        if voice is None:
            voice = self._voices[note] = _Voice(len(self._voices), synth)
        shape = (note._envelope if isinstance(note, Note) else None) or synth._envelope or _GATE
        if down:
            levels = shape.attack_level, shape.attack_level * shape.sustain_level
            self._page.press(voice.number, shape.attack_time, shape.decay_time, *levels)
        else:
            self._page.release(voice.number, shape.release_time)

    def release_all(self, synth: Synthesizer) -> None:
        for note, voice in self._voices.items():
            if voice.synth is synth:
                self.key(synth, note, False)

    def follow(self) -> None:
        """Call it after each frame: a program may change a note while it sounds."""
        for note, voice in self._voices.items():
            synth = voice.synth
            if isinstance(note, Note):
                hertz, gain, wave = note._frequency, note.amplitude, note._waveform
            else:
                hertz, gain, wave = midi_to_hz(note), 1, None
            wave = wave or synth._waveform or _SQUARE
            if synth is not self._synth or hertz * 2 > synth._sample_rate:
                gain = 0
            if wave is not voice.wave:
                voice.wave = wave
                self._page.setWave(voice.number, json.dumps(list(wave)))
            if hertz != voice.hertz or gain != voice.gain:
                voice.hertz, voice.gain = hertz, gain
                self._page.setNote(voice.number, hertz, gain)

"""Turn synthio's notes, recorded sound or a buzzer's pulses into samples.

Like shared-module/synthio it works in buffers of 256 samples, and an envelope moves once a
buffer, so a note starts as late here as on the board.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from host_sim.circuitpython._machine import Machine
from host_sim.circuitpython.synthio import Envelope, Note, Synthesizer, midi_to_hz

RATE = 8000
BUFFER = 256
_BUFFER_NS = BUFFER * 10**9 // RATE

_VOICES = 12
_SQUARE = np.array([-32768, 32767])
_GATE = Envelope(attack_time=0, decay_time=0, release_time=0, sustain_level=1)


@dataclass
class _Voice:
    stage: str = "attack"
    level: float = 0
    phase: float = 0


class Mixer:
    """`fineness` multiplies the rate and the size of a buffer, for the sake of recorded sound."""

    def __init__(self, machine: Machine, fineness: int = 1) -> None:
        self.rate, self.buffer = RATE * fineness, BUFFER * fineness
        self._machine = machine
        self._rendered_ns = 0
        self._buffers: list[NDArray[np.int16]] = []
        self._samples = 0
        self.silence()

    def silence(self) -> None:
        """Forget every source, as the end of a VM does."""
        self._source: Any = None
        self._voices: dict[tuple[Synthesizer, Note | int], _Voice] = {}
        self._buzzer = (0, 0)
        self._buzzer_phase = 0.0

    def connect(self, source: Any) -> None:
        """Take what the audio output plays: a synthesizer, a playhead, a mixer of them, or None."""
        self._source = source

    def buzz(self, hertz: int, duty: int) -> None:
        self._buzzer = (hertz, duty)

    def key(self, synth: Synthesizer, note: Note | int, down: bool) -> None:
        voice = self._voices.get((synth, note))
        if voice:
            voice.stage = "attack" if down else "release"
        elif down and len(self._voices) < _VOICES:
            voice = self._voices[synth, note] = _Voice()
            _step(voice, _envelope(synth, note))

    def release_all(self, synth: Synthesizer) -> None:
        for owner, note in self._voices:
            if owner is synth:
                self.key(synth, note, False)

    def advance(self, nanoseconds: int) -> None:
        """Make the buffers that fall due while that much time passes."""
        self._samples += nanoseconds * RATE
        while self._samples >= BUFFER * 10**9:
            self._samples -= BUFFER * 10**9
            self._buffers.append(self._render())

    def take(self) -> NDArray[np.int16]:
        """Return the samples made since the last call."""
        buffers, self._buffers = self._buffers, []
        return np.concatenate(buffers) if buffers else np.zeros(0, np.int16)

    def _render(self) -> NDArray[np.int16]:
        mix = np.zeros(self.buffer)
        steps = np.arange(1, self.buffer + 1) / self.rate
        levels = _levels(self._source)
        for source, level in levels.items():
            if not isinstance(source, Synthesizer):
                times = np.arange(self.buffer) * 10**9 // self.rate + self._rendered_ns
                mix += source._render(times) * level
        self._rendered_ns += _BUFFER_NS
        for (synth, note), voice in list(self._voices.items()):
            if synth not in levels:
                continue
            if voice.level <= 0:
                del self._voices[synth, note]
                continue
            if isinstance(note, Note):
                hertz, gain, own = note._frequency, note.amplitude, note._waveform
            else:
                hertz, gain, own = midi_to_hz(note), 1.0, None
            if gain and hertz <= synth._sample_rate / 2:
                wave = np.asarray(own or synth._waveform or _SQUARE)
                phases = (voice.phase + steps * hertz) % 1
                voice.phase = float(phases[-1])
                mix += wave[(phases * len(wave)).astype(int)] * (
                    voice.level * gain * levels[synth] / 2
                )
            _step(voice, _envelope(synth, note))
        hertz, duty = self._buzzer
        if duty:
            phases = self._buzzer_phase + steps * hertz
            self._buzzer_phase = float(phases[-1] % 1)
            mix += np.where(phases % 1 < 0.5, 1, -1) * 6000 * np.sin(np.pi * duty / 65536)
        enable = self._machine.spec.enable
        if enable and not self._machine.levels.get(enable):
            mix[:] = 0
        return mix.clip(-32768, 32767).astype(np.int16)


def _levels(source: Any) -> dict[Any, float]:
    """Return all that sounds through a source, and how loud."""
    if not hasattr(source, "_sources"):
        return {} if source is None else {source: 1}
    return {
        inner: level * inner_level
        for each, level in source._sources()
        for inner, inner_level in _levels(each).items()
    }


def _envelope(synth: Synthesizer, note: Note | int) -> Envelope:
    own: Envelope | None = note._envelope if isinstance(note, Note) else None
    return own or synth._envelope or _GATE


def _step(voice: _Voice, envelope: Envelope) -> None:
    def slope(span: float, seconds: float) -> float:
        return span * BUFFER / RATE / seconds if seconds else 1

    peak = envelope.attack_level
    held = peak * envelope.sustain_level
    if voice.stage == "attack":
        voice.level = min(peak, voice.level + slope(peak, envelope.attack_time))
        if voice.level == peak:
            voice.stage = "decay"
    elif voice.stage == "decay":
        voice.level = max(held, voice.level - slope(peak - held, envelope.decay_time))
    else:
        voice.level = max(0, voice.level - slope(held or peak, envelope.release_time))

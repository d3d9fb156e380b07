"""A synthesizer's notes and envelopes. The machine's mixer turns them into samples."""

from __future__ import annotations

from array import array

from . import _check, _machine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["Envelope", "Note", "Synthesizer", "midi_to_hz"]


def midi_to_hz(note: float) -> float:
    return 440 * 2 ** ((note - 69) / 12)


def _waveform(wave: Any) -> Any:
    if wave is not None:
        if not isinstance(wave, array) or getattr(wave, "typecode", "h") != "h":
            raise ValueError("waveform must be array of type 'h'")
        if not 2 <= len(wave) <= 16384:
            raise ValueError("waveform length must be 2-16384")
    return wave


def _envelope(envelope: Any) -> Any:
    if envelope is not None:
        _check.of_type(envelope, Envelope, "envelope")
    return envelope


class Envelope:
    __slots__ = ("attack_level", "attack_time", "decay_time", "release_time", "sustain_level")

    def __init__(
        self,
        *,
        attack_time: float = 0.1,
        decay_time: float = 0.05,
        release_time: float = 0.2,
        attack_level: float = 1.0,
        sustain_level: float = 0.8,
    ) -> None:
        self.attack_time = _check.number(attack_time, 0, 1000000, "attack_time")
        self.decay_time = _check.number(decay_time, 0, 1000000, "decay_time")
        self.release_time = _check.number(release_time, 0, 1000000, "release_time")
        self.attack_level = _check.number(attack_level, 0, 1, "attack_level")
        self.sustain_level = _check.number(sustain_level, 0, 1, "sustain_level")


class Note:
    __slots__ = ("_envelope", "_frequency", "_waveform", "amplitude")

    def __init__(
        self,
        frequency: float,
        *,
        waveform: Any = None,
        envelope: Envelope | None = None,
        amplitude: float = 1.0,
    ) -> None:
        self.frequency = frequency
        self.waveform = waveform
        self.envelope = envelope
        self.amplitude = amplitude

    @property
    def frequency(self) -> Any:
        return self._frequency

    @frequency.setter
    def frequency(self, hertz: float) -> None:
        _machine.machine.charge("synthio", 5500)
        self._frequency = _check.number(hertz, 0, 32767, "frequency")

    @property
    def waveform(self) -> Any:
        return self._waveform

    @waveform.setter
    def waveform(self, wave: Any) -> None:
        _machine.machine.charge("synthio", 5000)
        self._waveform = _waveform(wave)

    @property
    def envelope(self) -> Any:
        return self._envelope

    @envelope.setter
    def envelope(self, envelope: Envelope | None) -> None:
        _machine.machine.charge("synthio", 15000)
        self._envelope = _envelope(envelope)


class Synthesizer:
    __slots__ = ("_buffers", "_envelope", "_sample_rate", "_waveform")

    def __init__(
        self,
        *,
        sample_rate: int = 11025,
        channel_count: int = 1,
        waveform: Any = None,
        envelope: Envelope | None = None,
    ) -> None:
        _check.in_range(channel_count, 1, 2, "channel_count")
        self._sample_rate = _check.in_range(sample_rate, 1, 192000, "sample_rate")
        self._waveform = _waveform(waveform)
        self._envelope = _envelope(envelope)
        self._buffers = bytearray(1024)  # as on the board

    @property
    def sample_rate(self) -> int:
        return self._sample_rate

    def press(self, notes: Any = ()) -> None:
        self._change(notes, True)

    def release(self, notes: Any = ()) -> None:
        self._change(notes, False)

    def release_all(self) -> None:
        if _machine.machine.mixer:
            _machine.machine.mixer.release_all(self)

    def _change(self, notes: Any, down: bool) -> None:
        if isinstance(notes, int):
            _check.in_range(notes, 0, 127, "note")
        elif not isinstance(notes, Note):
            for note in notes:
                if not isinstance(note, (int, Note)):
                    raise TypeError("note must be of type int or Note, not " + type(note).__name__)
                self._change(note, down)
            return
        machine = _machine.machine
        machine.charge("synthio", 1000)
        if machine.mixer:
            machine.mixer.key(self, notes, down)

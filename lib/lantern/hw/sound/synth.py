"""Five voices on one synthio.Synthesizer, played directly.

There is no mixer, because audiomixer distorts on SAMD51 boards from 10.0 to 10.2.
"""

from __future__ import annotations

import synthio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from audiobusio import I2SOut
    from audioio import AudioOut
    from audiopwmio import PWMAudioOut

# By volume, and effects play one step up. No five voices reach 28,000, where synthio squashes them.
_GAINS = (0.0, 0.04, 0.08, 0.14, 0.23, 0.34, 0.42)


class Synth:
    """`waves` and `envelopes` are by instrument."""

    def __init__(
        self,
        out: AudioOut | PWMAudioOut | I2SOut,
        waves: list[array[int]],
        envelopes: list[synthio.Envelope],
    ) -> None:
        self._waves, self._envelopes = waves, envelopes
        self._notes = [synthio.Note(frequency=440) for _ in range(5)]
        self._shifts = bytearray(5)
        self._volume = 0
        self._synth = synthio.Synthesizer(sample_rate=8000)
        self._out = out
        out.play(self._synth)  # type: ignore[arg-type]

    def set_volume(self, volume: int) -> None:
        """Set the volume of the notes to come."""
        self._volume = volume

    def set_instrument(self, channel: int, instrument: int) -> None:
        self._notes[channel].waveform = wave = self._waves[instrument]
        self._notes[channel].envelope = self._envelopes[instrument]
        self._shifts[channel] = 6 if len(wave) > 16 else 0  # noise is a long wave played slowly

    def sound(self, channel: int, hertz: int) -> None:
        """Strike a note, or with 0 rest."""
        note = self._notes[channel]
        if hertz:
            note.frequency = hertz >> self._shifts[channel] or 1
            note.amplitude = _GAINS[self._volume + (self._volume and channel > 2)]
            self._synth.press(note)
        else:
            note.amplitude = 0

    def pause(self) -> None:
        """Stop the output for a long call, which would starve it into a buzz."""
        self._out.pause()

    def resume(self) -> None:
        self._out.resume()

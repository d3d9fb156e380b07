"""Five voices on one synthio.Synthesizer, played directly.

There is no mixer, because audiomixer distorts on SAMD51 boards from 10.0 to 10.2.
"""

from __future__ import annotations

from array import array

import synthio

from lantern.core.rng import Random

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_GAINS = (0.0, 0.04, 0.08, 0.14, 0.23, 0.34, 0.46)  # by volume; effects play one step up
# In the order of notation.INSTRUMENTS: waveform, decay in seconds, and the level then held.
# No level is 0 and no note is released: synthio drops a note that is struck again just as its
# envelope runs out. A rest turns the voice down instead.
_INSTRUMENTS = (
    (0, 0.1, 0.6),
    (1, 0.15, 0.4),
    (2, 0.25, 0.6),
    (2, 0.5, 0.001),
    (3, 0.15, 0.7),
    (4, 0.07, 0.001),
    (4, 0.3, 0.4),
)


class Synth:
    """`out` is an AudioOut, a PWMAudioOut or an I2SOut."""

    def __init__(self, out: Any) -> None:
        rng = Random(1)
        ramp = [i * 7500 - 30000 for i in range(8)]
        triangle = ramp + [-level for level in ramp]
        self._waves = (
            array("h", (15000, -15000)),
            array("h", (21000, -7000, -7000, -7000)),
            array("h", triangle),
            array("h", [max(-26000, min(26000, level * 2)) for level in triangle]),
            array("h", range(256)),
        )
        for i in range(256):
            self._waves[4][i] = rng.bits() // 2 - 16384
        self._envelopes = [
            synthio.Envelope(attack_time=0, decay_time=decay, sustain_level=held)
            for _, decay, held in _INSTRUMENTS
        ]
        self._notes = [synthio.Note(frequency=440) for _ in range(5)]
        self._shifts = bytearray(5)
        self._volume = 0
        self._synth = synthio.Synthesizer(sample_rate=8000)
        self._out = out
        out.play(self._synth)

    def set_volume(self, volume: int) -> None:
        """Set the volume of the notes to come."""
        self._volume = volume

    def set_instrument(self, channel: int, instrument: int) -> None:
        wave = _INSTRUMENTS[instrument][0]
        self._notes[channel].waveform = self._waves[wave]
        self._notes[channel].envelope = self._envelopes[instrument]
        self._shifts[channel] = 6 if wave == 4 else 0  # noise is a long wave played slowly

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

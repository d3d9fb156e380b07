"""Play a tune with effects over it, stepped from the frame loop without allocating.

A track is its instrument, the length of a step, its notes and END. A note is one byte: its pitch,
or 0 for a rest, plus PITCHES times its steps. More than two steps go in a second byte instead.
A tune is a byte that says whether it loops, the places of its three tracks, and those tracks.
"""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lantern.hw.sound.buzzer import Buzzer
    from lantern.hw.sound.synth import Synth

END = const(255)
PITCHES = const(80)
LOWEST = const(34)  # added to a pitch, it gives the MIDI number
_MUSIC = const(3)  # channels 0 to 2 are the tune's voices, 3 and 4 take effects in turn
_CHANNELS = const(5)
_NEVER = const(0x3FFFFFFF)
# Hertz of MIDI notes 120 to 131. Each octave down halves them.
_TOP_OCTAVE = (8372, 8870, 9397, 9956, 10548, 11175, 11840, 12544, 13290, 14080, 14917, 15804)


class Speaker:
    """Its sounds come from `notation` or `compiled`. With no `output` it is silent."""

    def __init__(self) -> None:
        self.output: Synth | Buzzer | None = None
        self.notes = b""  # a 0, as they do not loop, and then the tracks of all the effects
        self.effects: dict[str, int] = {}  # their places in that
        self.tunes: dict[str, Any] = {}  # each is its bytes, or their place in `file`
        self.file: Any = None
        self.buffer: Any = None  # which has the tune that is playing
        self.tune = ""
        self._starts = [0] * _CHANNELS  # the place of each one's track, or 0
        self._places = [0] * _CHANNELS
        self._due = [_NEVER] * _CHANNELS
        self._now = 0  # in sixtieths of a second
        self._soonest = _NEVER
        self._last_effect = _MUSIC

    def play_tune(self, name: str) -> None:
        """Start a tune, or with "" stop the music."""
        if name and name not in self.tunes:
            raise ValueError("sounds.toml has no tune [%s]" % name)
        self.tune = name
        if name and self.file:
            self.file.seek(self.tunes[name])
            self.file.readinto(self.buffer)
        elif name:
            self.buffer = self.tunes[name]
        tune = self.buffer
        for channel in range(_MUSIC):
            self._start(channel, tune[2 * channel + 1] | tune[2 * channel + 2] << 8 if name else 0)

    def play_effect(self, name: str) -> None:
        """Start an effect, if there is one of that name."""
        if name in self.effects:
            start = self.effects[name]
            if start != self._starts[self._last_effect]:
                self._last_effect = 2 * _MUSIC + 1 - self._last_effect
            self._start(self._last_effect, start)

    def step(self, sixtieths: int) -> None:
        """Let time pass."""
        self._now = now = self._now + sixtieths
        if now < self._soonest:
            return
        soonest = _NEVER
        due = self._due
        for channel in range(_CHANNELS):
            if due[channel] <= now:
                self._advance(channel)
            if due[channel] < soonest:
                soonest = due[channel]
        self._soonest = soonest

    def _start(self, channel: int, start: int) -> None:
        self._starts[channel] = start
        self._places[channel] = start and start + 2
        self._due[channel] = self._soonest = self._now
        if start and self.output:
            notes = self.buffer if channel < _MUSIC else self.notes
            self.output.set_instrument(channel, notes[start])
        self._advance(channel)

    def _advance(self, channel: int) -> None:
        notes = self.buffer if channel < _MUSIC else self.notes
        start, place = self._starts[channel], self._places[channel]
        if place and notes[place] == END:
            place = notes[0] and start + 2
        hertz = 0
        if place:
            steps, note = notes[place] // PITCHES, notes[place] % PITCHES
            if note:
                note += LOWEST
                hertz = (_TOP_OCTAVE[note % 12] * 2 >> 10 - note // 12) + 1 >> 1
            self._places[channel] = place + (1 if steps else 2)
            self._due[channel] += (steps or notes[place + 1]) * notes[start + 1]
        else:
            self._due[channel] = _NEVER
        if self.output:
            self.output.sound(channel, hertz)

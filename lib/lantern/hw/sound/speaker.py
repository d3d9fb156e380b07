"""Play a tune with effects over it, stepped from the frame loop without allocating."""

from __future__ import annotations

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lantern.hw.sound.buzzer import Buzzer
    from lantern.hw.sound.synth import Synth

_MUSIC = const(3)  # channels 0 to 2 are the tune's voices, 3 and 4 take effects in turn
_CHANNELS = const(5)
_NEVER = const(0x3FFFFFFF)
# Hertz of MIDI notes 120 to 131. Each octave down halves them.
_TOP_OCTAVE = (8372, 8870, 9397, 9956, 10548, 11175, 11840, 12544, 13290, 14080, 14917, 15804)


class Speaker:
    """`effects` and `tunes` come from `notation`. With no `output` it is silent."""

    def __init__(self) -> None:
        self.output: Synth | Buzzer | None = None
        self.effects: dict[str, bytes] = {}
        self.tunes: dict[str, tuple[bool, list[bytes]]] = {}
        self.tune = ""
        self._loops = False
        self._tracks = [b""] * _CHANNELS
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
        self._loops, tracks = self.tunes[name] if name else (False, ())
        for channel in range(_MUSIC):
            self._start(channel, tracks[channel] if channel < len(tracks) else b"")

    def play_effect(self, name: str) -> None:
        """Start an effect, if there is one of that name."""
        if name in self.effects:
            track = self.effects[name]
            if track is not self._tracks[self._last_effect]:
                self._last_effect = 2 * _MUSIC + 1 - self._last_effect
            self._start(self._last_effect, track)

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

    def _start(self, channel: int, track: bytes) -> None:
        self._tracks[channel] = track
        self._places[channel] = 1
        self._due[channel] = self._soonest = self._now
        if track and self.output:
            self.output.set_instrument(channel, track[0])
        self._advance(channel)

    def _advance(self, channel: int) -> None:
        track = self._tracks[channel]
        place = self._places[channel]
        if place >= len(track):
            place = 1 if track and self._loops and channel < _MUSIC else 0
        hertz = 0
        if place:
            note = track[place]
            if note:
                hertz = (_TOP_OCTAVE[note % 12] * 2 >> 10 - note // 12) + 1 >> 1
            self._places[channel] = place + 2
            self._due[channel] += track[place + 1]
        else:
            self._due[channel] = _NEVER
        if self.output:
            self.output.sound(channel, hertz)

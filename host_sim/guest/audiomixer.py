"""Several sounds at once."""

from typing import Any

from host_sim.circuitpython import _check
from host_sim.guest._output import begin, has_ended
from host_sim.guest._sample import Playhead, Sample

__all__ = ["Mixer", "MixerVoice"]


class MixerVoice:
    __slots__ = ("_level", "_loop", "_mixer", "_source", "panning")

    def __init__(self, mixer: "Mixer") -> None:
        self._mixer = mixer
        self._source: Any = None
        self._level = 1.0
        self._loop = False
        self.panning = 0.0  # there is one speaker

    def play(self, sample: Any, *, loop: bool = False) -> None:
        mixer, source = self._mixer, begin(sample, loop)
        matches = {"sample_rate": sample.sample_rate == mixer._rate}
        if isinstance(sample, Sample):
            matches["channel_count"] = sample._channels in (1, mixer._channels)
            matches["bits_per_sample"] = sample._bits == mixer._bits
            matches["signedness"] = sample._signed == mixer._signed
        for name, same in matches.items():
            if not same:
                raise ValueError(f"The sample's {name} does not match")
        self._source, self._loop = source, bool(loop)

    def stop(self) -> None:
        self._source = None

    def end(self) -> None:
        self.loop = False

    @property
    def playing(self) -> bool:
        return not (self._source is None or has_ended(self._source))

    @property
    def level(self) -> float:
        return self._level

    @level.setter
    def level(self, level: float) -> None:
        self._level = _check.number(level, -(2**30), 2**30, "level")

    @property
    def loop(self) -> bool:
        return self._loop

    @loop.setter
    def loop(self, loop: object) -> None:
        self._loop = bool(loop)
        if isinstance(self._source, Playhead):
            self._source._set_loop(self._loop)


class Mixer(Sample):
    __slots__ = ("_voices",)

    def __init__(
        self,
        *,
        voice_count: int = 2,
        buffer_size: int = 1024,
        channel_count: int = 2,
        bits_per_sample: int = 16,
        samples_signed: bool = True,
        sample_rate: int = 8000,
    ) -> None:
        _check.in_range(voice_count, 1, 255, "voice_count")
        _check.in_range(channel_count, 1, 2, "channel_count")
        if _check.integer(sample_rate) < 1:
            raise ValueError("sample_rate must be >= 1")
        if bits_per_sample not in (8, 16):
            raise ValueError("bits_per_sample must be 8 or 16")
        super().__init__(sample_rate, channel_count, bits_per_sample, bool(samples_signed))
        self._voices = tuple(MixerVoice(self) for _ in range(voice_count))

    @property
    def voice(self) -> tuple[MixerVoice, ...]:
        self._check()
        return self._voices

    @property
    def playing(self) -> bool:
        return any(voice.playing for voice in self.voice)

    def play(self, sample: Any, *, voice: int = 0, loop: bool = False) -> "Mixer":
        self._numbered(voice).play(sample, loop=loop)
        return self

    def stop_voice(self, voice: int = 0) -> None:
        self._numbered(voice).stop()

    def _numbered(self, voice: int) -> MixerVoice:
        if not 0 <= _check.integer(voice) < len(self.voice):
            raise ValueError("Invalid voice")
        return self._voices[voice]

    def _hold(self, paused: bool) -> None:
        for source, _ in self._sources():
            if hasattr(source, "_hold"):
                source._hold(paused)

    def _sources(self) -> list[tuple[Any, float]]:
        """Return what each voice has, and its level."""
        voices = [voice for voice in self._voices if voice._source is not None]
        return [(voice._source, min(max(voice._level, 0), 1)) for voice in voices]

"""What sounds have in common. Where one has got to follows from the clock alone."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from host_sim.circuitpython import _check
from host_sim.guest import _parts


class Sample:
    """Something that an audio output or a mixer's voice can play."""

    __slots__ = ("_bits", "_channels", "_deinited", "_rate", "_signed")

    def __init__(self, rate: int, channels: int, bits: int, signed: bool) -> None:
        self._rate, self._channels, self._bits, self._signed = rate, channels, bits, signed
        self._deinited = False

    @property
    def sample_rate(self) -> int:
        self._check()
        return self._rate

    @sample_rate.setter
    def sample_rate(self, rate: int) -> None:
        self._check()
        self._rate = _check.integer(rate)

    @property
    def channel_count(self) -> int:
        return self._channels

    @property
    def bits_per_sample(self) -> int:
        return self._bits

    def deinit(self) -> None:
        self._deinited = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.deinit()

    def _check(self) -> None:
        if self._deinited:
            raise _check.deinited()


class Recorded(Sample):
    """A sample whose values are all in a buffer, which a program may change as it plays."""

    __slots__ = ("_data",)

    _data: Any

    def _begin(self, loop: bool) -> "Playhead":
        self._check()
        return Playhead(self, loop)

    def _first_channel(self) -> NDArray[Any]:
        size = self._bits // 8
        kind = f"<{'i' if self._signed else 'u'}{size}"
        count = memoryview(self._data).nbytes // size
        return np.frombuffer(self._data, kind, count)[:: self._channels]


class Playhead:
    """One playing of a sample."""

    def __init__(self, sample: Recorded, loop: bool) -> None:
        self._sample = sample
        self.sample_rate = sample._rate
        self._length = len(sample._first_channel())
        self._clock = _parts.current().clock
        self._start = self._clock()
        self._held_at: int | None = None
        self._loop = loop

    def _position(self) -> int:
        now = self._clock() if self._held_at is None else self._held_at
        return (now - self._start) * self.sample_rate // 10**9

    def _ended(self) -> bool:
        return not self._loop and self._position() >= self._length

    def _hold(self, paused: bool) -> None:
        if self._held_at is not None:
            self._start += self._clock() - self._held_at
        self._held_at = self._clock() if paused else None

    def _set_loop(self, loop: bool) -> None:
        """Without its loop, a sample ends when the present round does."""
        if self._loop and not loop and self._length and self.sample_rate:
            rounds = self._position() // self._length
            self._start += rounds * self._length * 10**9 // self.sample_rate
        if not self._ended():
            self._loop = loop

    def _render(self, times: NDArray[np.int64]) -> NDArray[np.float64]:
        """Return its values, as signed 16 bits, at these nanoseconds."""
        sample = self._sample
        values = sample._first_channel()
        if not len(values):
            return np.zeros(len(times))
        places = np.floor((times - self._start) * (self.sample_rate / 1e9)).astype(np.int64)
        sounding = (places >= 0) & (self._loop | (places < len(values)))
        middle = 0 if sample._signed else 1 << sample._bits - 1
        chosen = values[places % len(values)].astype(np.float64) - middle
        return np.where(sounding, chosen * (1 << 16 - sample._bits), 0)

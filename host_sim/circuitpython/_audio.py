"""What the three kinds of audio output share."""

from __future__ import annotations

from . import _machine
from ._pins import Peripheral

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Output(Peripheral):
    __slots__ = ("_buffers", "_paused", "_sample")

    def _open(self, pins: Any) -> None:
        self._claim(pins)
        self._sample: Any = None
        self._paused = False

    def play(self, sample: Any, *, loop: bool = False) -> None:
        self._pin()
        if not hasattr(sample, "sample_rate"):
            raise TypeError("'%s' object does not support 'audiosample'" % type(sample).__name__)
        self._sample = sample
        self._buffers = bytearray(512), bytearray(512)  # a board's two for DMA are in the heap
        self._paused = False
        self._changed()

    def stop(self) -> None:
        self._sample = None
        self._changed()

    def pause(self) -> None:
        if not self.playing:
            raise RuntimeError("Not playing")
        self._paused = True
        self._changed()

    def resume(self) -> None:
        self._paused = False
        self._changed()

    @property
    def playing(self) -> bool:
        self._pin()
        return self._sample is not None

    @property
    def paused(self) -> bool:
        return self._paused

    def _changed(self) -> None:
        machine = _machine.machine
        machine.sounding = self._sample is not None and not self._paused
        if machine.mixer and " ".join(self._pins) == machine.spec.speaker:
            machine.mixer.connect(None if self._paused else self._sample)

"""What lets an audio output play recorded sound."""

from typing import Any

from host_sim.circuitpython._audio import Output


def begin(sample: Any, loop: bool) -> Any:
    """Return what sounds when a `sample` is played: a playhead if it is recorded, or itself."""
    if not hasattr(sample, "sample_rate"):
        raise TypeError(f"'{type(sample).__name__}' object does not support 'audiosample'")
    return sample._begin(bool(loop)) if hasattr(sample, "_begin") else sample


def has_ended(source: Any) -> bool:
    return hasattr(source, "_ended") and bool(source._ended())


class SampleOutput(Output):
    __slots__ = ()

    def play(self, sample: Any, *, loop: bool = False) -> None:
        super().play(begin(sample, loop))

    @property
    def playing(self) -> bool:
        return super().playing and not has_ended(self._sample)

    def deinit(self) -> None:
        if self._pins:
            self.stop()
        super().deinit()

    def _changed(self) -> None:
        if hasattr(self._sample, "_hold"):
            self._sample._hold(self._paused)
        super()._changed()

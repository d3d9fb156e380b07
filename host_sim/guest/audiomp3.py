"""MP3 files."""

import io
from typing import Any

import numpy as np
import soundfile  # type: ignore[import-untyped]

from host_sim.circuitpython import _machine
from host_sim.guest._sample import Playhead, Recorded

__all__ = ["MP3Decoder"]

_FRAME = 1152  # samples


class _Reading(Playhead):
    """Keeps the file's position in step, as programs make a progress bar of that."""

    def __init__(self, sample: "MP3Decoder", loop: bool) -> None:
        super().__init__(sample, loop)
        self._file, self._size = sample._file, len(sample._file.getvalue())

    def _position(self) -> int:
        position = super()._position()
        if not self._file.closed:
            self._file.seek(min(self._size, self._size * position // max(1, self._length)))
        return position


class MP3Decoder(Recorded):
    """It decodes the whole file at once, where a board decodes as it plays."""

    __slots__ = ("_file", "_playhead")

    def __init__(self, file: Any, buffer: Any = None) -> None:
        super().__init__(0, 1, 16, signed=True)
        self.open(file)

    def open(self, filepath: Any) -> None:
        file = _machine.machine.drive.open(filepath, "rb") if type(filepath) is str else filepath
        if not hasattr(file, "getvalue"):
            raise TypeError("file must be a file opened in byte mode")
        try:
            values, self._rate = soundfile.read(
                io.BytesIO(file.getvalue()), dtype="int16", always_2d=True
            )
        except soundfile.SoundFileError:
            raise RuntimeError("Failed to parse MP3 file") from None
        self._file, self._data, self._channels = file, values.reshape(-1), values.shape[1]
        self._playhead: Playhead | None = None

    @property
    def file(self) -> Any:
        return self._file

    @file.setter
    def file(self, file: Any) -> None:
        self.open(file)

    @property
    def samples_decoded(self) -> int:
        position = self._playhead._position() if self._playhead else 0
        return min(position * self._channels, len(self._data))

    @property
    def rms_level(self) -> float:
        """As a board works it out, which is not quite the root of the mean square."""
        start = self.samples_decoded
        frame = self._data[start : start + 2 * _FRAME].astype(np.float64)
        return float(np.sqrt(frame @ frame)) / (2 * _FRAME)

    def _begin(self, loop: bool) -> Playhead:
        self._check()
        self._playhead = _Reading(self, loop)
        return self._playhead

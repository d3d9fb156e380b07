"""Recorded sound, from memory or a WAV file."""

import struct
from typing import Any

from host_sim.circuitpython import _check, _machine
from host_sim.guest._sample import Recorded

__all__ = ["RawSample", "WaveFile"]

_PCM, _EXTENSIBLE = 1, 0xFFFE


class RawSample(Recorded):
    __slots__ = ()

    def __init__(
        self,
        buffer: Any,
        *,
        channel_count: int = 1,
        sample_rate: int = 8000,
        single_buffer: bool = True,
    ) -> None:
        kind = memoryview(buffer).format
        if kind not in ("h", "H", "b", "B"):
            raise ValueError("buffer must be a bytearray or array of type 'h', 'H', 'b', or 'B'")
        channels = _check.in_range(channel_count, 1, 2, "channel_count")
        bits = 16 if kind in "hH" else 8
        super().__init__(_check.integer(sample_rate), channels, bits, kind.islower())
        self._data = buffer


class WaveFile(Recorded):
    """It reads the whole file at once, where a board reads as it plays."""

    __slots__ = ()

    def __init__(self, file: Any, buffer: Any = None) -> None:
        if isinstance(file, str):
            file = _machine.machine.drive.open(file, "rb")
        if not hasattr(file, "getvalue"):
            raise TypeError("file must be a file opened in byte mode")
        if buffer is not None and not 8 <= memoryview(buffer).nbytes <= 1024:
            raise ValueError("buffer length must be 8-1024")
        data = file.getvalue()
        if len(data) < 36 or data[:4] != b"RIFF" or data[8:16] != b"WAVEfmt ":
            raise ValueError("Invalid file")
        size, coding, channels, rate, _, _, bits = struct.unpack_from("<IHHIIHH", data, 16)
        if size > 40:
            raise ValueError("Invalid format chunk size")
        if coding == _EXTENSIBLE and size == 40:
            coding = int.from_bytes(data[44:46], "little")
        if coding != _PCM or channels not in (1, 2) or bits not in (8, 16):
            raise ValueError("Format not supported")
        super().__init__(rate, channels, bits, signed=bits == 16)
        self._data = _chunk(data, 20 + size, b"data")


def _chunk(data: bytes, at: int, name: bytes) -> bytes:
    while at + 8 <= len(data):
        found, size = struct.unpack_from("<4sI", data, at)
        if found == name:
            return data[at + 8 : at + 8 + size]
        at += 8 + size
    raise OSError(5, "Input/output error")

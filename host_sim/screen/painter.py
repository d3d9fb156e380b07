"""The pixel work of Bitmap and bitmaptools, done with numpy on the bitmap's own memory."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from host_sim.circuitpython._bitmap import Bitmap
from host_sim.circuitpython._disk import DiskPixels
from host_sim.screen.dirty import Area

Values = NDArray[Any]


def _rows(bitmap: Bitmap) -> Values:
    kind = np.uint16 if bitmap._bits == 16 else np.uint8
    stride = len(bitmap._data) // bitmap._height if bitmap._height else 0
    return np.frombuffer(bitmap._data, kind).reshape(bitmap._height, stride)


def _shifts(bits: int, high_first: bool = True) -> Values:
    shifts = np.arange(0, 8, bits, dtype=np.uint8)
    return shifts[::-1] if high_first else shifts


def _spread(rows: Values, bits: int, high_first: bool = True) -> Values:
    """Give each value that shares a byte an element of its own."""
    spread: Values = rows[:, :, None] >> _shifts(bits, high_first) & (1 << bits) - 1
    return spread.reshape(len(rows), rows.shape[1] * 8 // bits)


def read(bitmap: Bitmap) -> Values:
    """Return the values, a row at a time. From 8 bits up this is a view, not a copy."""
    if isinstance(bitmap, DiskPixels):
        return np.asarray(bitmap._values)
    rows = _rows(bitmap)
    return (_spread(rows, bitmap._bits) if bitmap._bits < 8 else rows)[:, : bitmap._width]


def write(bitmap: Bitmap, values: Values) -> None:
    """Store all the values."""
    rows, bits = _rows(bitmap), bitmap._bits
    if bits >= 8:
        rows[:, : bitmap._width] = values
    elif rows.size:
        padded = np.zeros((len(rows), rows.shape[1] * 8 // bits), np.uint8)
        padded[:, : bitmap._width] = values
        rows[:] = (padded.reshape(*rows.shape, -1) << _shifts(bits)).sum(axis=2)


def to_rgb888(values: Values, space: str) -> Values:
    """Convert colours from one of displayio's colour spaces."""
    if space.endswith("SWAPPED"):
        values = (values & 0xFF) << 8 | values >> 8 & 0xFF
    if space == "L8":
        return (values & 0xFF) * 0x010101
    if space == "RGB888":
        return values
    if "565" in space:
        high, green = values >> 11 << 3, values >> 3 & 0xFC
    else:
        high, green = values >> 7 & 0xF8, values >> 2 & 0xF8 | values >> 7 & 7
    low = values << 3 & 0xF8
    red, blue = (high, low) if space.startswith("RGB") else (low, high)
    colors: Values = red << 16 | green << 8 | blue
    return colors


class Painter:
    """The stand-ins call these with arguments that they have checked."""

    to_rgb888 = staticmethod(to_rgb888)

    def fill(self, bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
        values = read(bitmap)
        values[y1:y2, x1:x2] = value
        self._keep(bitmap, values)

    def blit(
        self,
        target: Bitmap,
        source: Bitmap,
        x: int,
        y: int,
        area: Area,
        skip_source: int,
        skip_target: int,
    ) -> None:
        piece = read(source)[area[1] : area[3], area[0] : area[2]].astype(np.int32)
        values = read(target)
        under = values[y : y + piece.shape[0], x : x + piece.shape[1]]
        copied = (piece != skip_source) & (under.astype(np.int32) != skip_target)
        np.copyto(under, piece, casting="unsafe", where=copied)
        self._keep(target, values)

    def line(self, bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
        width, height = bitmap._width, bitmap._height
        values = read(bitmap)
        steep = abs(y2 - y1) > abs(x2 - x1)
        start, end = sorted(((y1, x1), (y2, x2)) if steep else ((x1, y1), (x2, y2)))
        length, rise = end[0] - start[0], end[1] - start[1]
        for step in range(length + 1):
            climbed = -((length // 2 - step * abs(rise)) // length) if length else 0
            along, across = start[0] + step, start[1] + (climbed if rise > 0 else -climbed)
            x, y = (across, along) if steep else (along, across)
            if 0 <= x < width and 0 <= y < height:
                values[y, x] = value
        self._keep(bitmap, values)

    def load(
        self, bitmap: Bitmap, data: bytes, bits: int, high_first: bool, swap: int, upwards: bool
    ) -> None:
        if not data:
            return
        raw: Values = np.frombuffer(data, np.uint8).reshape(bitmap._height, -1, swap)
        raw = np.ascontiguousarray(raw[:, :, ::-1].reshape(bitmap._height, -1))
        if bits < 8:
            values = _spread(raw, bits, high_first)
        elif bits == 24:
            values = raw[:, 1::3].astype(np.uint32) << 8 | raw[:, 2::3]
        else:
            values = raw.view(f"<u{bits // 8}")
        values = values[:, : bitmap._width].astype(np.uint32) & (1 << bitmap._bits) - 1
        write(bitmap, values[::-1] if upwards else values)

    def decode(self, data: bytes, width: int, height: int, bits: int, space: str) -> Values:
        """Return a BMP file's indices, or its colours as 0xRRGGBB. `space` is for 16 bits."""
        stride = (width * bits + 31) // 32 * 4
        raw = np.frombuffer(data.ljust(stride * height, b"\0"), np.uint8, stride * height)
        rows = raw.reshape(height, stride)[::-1]
        if bits <= 8:
            return _spread(rows, bits)[:, :width]
        parts = rows[:, : width * bits // 8].reshape(height, width, -1)[:, :, :3].astype(np.uint32)
        values: Values = (parts << np.arange(parts.shape[2], dtype=np.uint32) * 8).sum(axis=2)
        return to_rgb888(values, space) if bits == 16 else values

    def _keep(self, bitmap: Bitmap, values: Values) -> None:
        if bitmap._bits < 8:  # otherwise `read` gave a view, and the change is already there
            write(bitmap, values)

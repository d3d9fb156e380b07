"""The parts of bitmaptools that Lantern does not use, for other people's programs."""

from __future__ import annotations

import math

from . import _check
from ._bitmap import Bitmap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _plot(bitmap: Bitmap, x: int, y: int, value: int) -> None:
    if 0 <= x < bitmap._width and 0 <= y < bitmap._height:
        bitmap[y * bitmap._width + x] = value


def arrayblit(
    bitmap: Bitmap,
    data: Any,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_index: int | None = None,
) -> None:
    _check.of_type(bitmap, Bitmap, "bitmap")
    x2 = _check.in_range(bitmap._width if x2 is None else x2, 0, bitmap._width, "x2")
    y2 = _check.in_range(bitmap._height if y2 is None else y2, 0, bitmap._height, "y2")
    width, height = x2 - _check.in_range(x1, 0, x2, "x1"), y2 - _check.in_range(y1, 0, y2, "y1")
    if len(data) < width * height:
        raise IndexError("data length must be >= %d" % (width * height))
    for i in range(width * height):
        if data[i] != skip_index:
            _plot(bitmap, x1 + i % width, y1 + i // width, data[i] & (1 << bitmap._bits) - 1)


def draw_circle(dest_bitmap: Bitmap, x: int, y: int, radius: int, value: int) -> None:
    _check.of_type(dest_bitmap, Bitmap, "dest_bitmap")
    _check.in_range(x, 0, dest_bitmap._width, "x")
    _check.in_range(y, 0, dest_bitmap._height, "y")
    far, near, error = _check.in_range(radius, 0, 32767, "radius"), 0, 3 - 2 * radius
    while near <= far:
        for across, down in ((near, far), (far, near)):
            for column in (x - across, x + across):
                _plot(dest_bitmap, column, y - down, value)
                _plot(dest_bitmap, column, y + down, value)
        if error > 0:
            error += 4 * (near - far) + 10
            far -= 1
        else:
            error += 4 * near + 6
        near += 1


def draw_polygon(dest_bitmap: Bitmap, xs: Any, ys: Any, value: int, close: bool = True) -> None:
    _check.of_type(dest_bitmap, Bitmap, "dest_bitmap")
    _check.in_range(value, 0, (1 << dest_bitmap._bits) - 1, "value")
    if len(xs) != len(ys):
        raise ValueError("Coordinate arrays have different lengths")
    for i in range(0 if close else 1, len(xs)):
        dest_bitmap._line(xs[i - 1], ys[i - 1], xs[i], ys[i], value)


def boundary_fill(
    dest_bitmap: Bitmap, x: int, y: int, fill_color_value: int, replaced_color_value: int = -1
) -> None:
    _check.of_type(dest_bitmap, Bitmap, "dest_bitmap")
    old = dest_bitmap[x, y] if replaced_color_value == -1 else replaced_color_value
    pending = [(x, y)] if old != fill_color_value else []
    while pending:
        x, y = pending.pop()
        if (
            0 <= x < dest_bitmap._width
            and 0 <= y < dest_bitmap._height
            and dest_bitmap[x, y] == old
        ):
            dest_bitmap[x, y] = fill_color_value
            pending += ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))


def rotozoom(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    *,
    ox: int | None = None,
    oy: int | None = None,
    dest_clip0: Any = (0, 0),
    dest_clip1: Any = (32767, 32767),
    px: int | None = None,
    py: int | None = None,
    source_clip0: Any = (0, 0),
    source_clip1: Any = (32767, 32767),
    angle: float = 0.0,
    scale: float = 1.0,
    skip_index: int | None = None,
) -> None:
    _check.of_type(dest_bitmap, Bitmap, "dest_bitmap")
    _check.of_type(source_bitmap, Bitmap, "source_bitmap")
    if dest_bitmap._bits < source_bitmap._bits:
        raise ValueError("source palette too large")
    ox = dest_bitmap._width // 2 if ox is None else ox
    oy = dest_bitmap._height // 2 if oy is None else oy
    px = source_bitmap._width // 2 if px is None else px
    py = source_bitmap._height // 2 if py is None else py
    left, right = max(0, source_clip0[0]), min(source_bitmap._width, source_clip1[0])
    top, bottom = max(0, source_clip0[1]), min(source_bitmap._height, source_clip1[1])
    reach = int((max(px, right) + max(py, bottom)) * scale) + 2
    cosine, sine = math.cos(angle) / scale, math.sin(angle) / scale
    for y in range(max(dest_clip0[1], oy - reach), min(dest_clip1[1], oy + reach)):
        for x in range(max(dest_clip0[0], ox - reach), min(dest_clip1[0], ox + reach)):
            u = px + (x - ox) * cosine + (y - oy) * sine + 1e-6
            v = py - (x - ox) * sine + (y - oy) * cosine + 1e-6
            if left <= u < right and top <= v < bottom:
                value = source_bitmap[int(u), int(v)]
                if value != skip_index:
                    _plot(dest_bitmap, x, y, value)

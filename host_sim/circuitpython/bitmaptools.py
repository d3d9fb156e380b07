"""Drawing into bitmaps."""

from __future__ import annotations

from . import _check, _machine
from ._bitmap import Bitmap
from ._shapes import arrayblit, boundary_fill, draw_circle, draw_polygon, rotozoom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = [
    "arrayblit",
    "blit",
    "boundary_fill",
    "draw_circle",
    "draw_line",
    "draw_polygon",
    "fill_region",
    "readinto",
    "rotozoom",
]

_CALL = 8000  # nanoseconds to parse and check the arguments


def _far_edge(near: int, far: int | None, size: int, name: str) -> int:
    _check.in_range(near, 0, size, name)
    return size if far is None else _check.in_range(far, near, size, name)


def _ink(bitmap: Bitmap, value: int) -> None:
    _check.integer(value)
    _check.of_type(bitmap, Bitmap, "dest_bitmap")
    if not 0 <= value < 1 << bitmap._bits:
        raise ValueError("out of range of target")


def blit(
    dest_bitmap: Bitmap,
    source_bitmap: Bitmap,
    x: int,
    y: int,
    *,
    x1: int = 0,
    y1: int = 0,
    x2: int | None = None,
    y2: int | None = None,
    skip_source_index: int | None = None,
    skip_dest_index: int | None = None,
) -> None:
    _check.of_type(dest_bitmap, Bitmap, "dest_bitmap")
    _check.in_range(x, 0, dest_bitmap._width, "x")
    _check.in_range(y, 0, dest_bitmap._height, "y")
    _check.of_type(source_bitmap, Bitmap, "source_bitmap")
    width = min(_far_edge(x1, x2, source_bitmap._width, "x") - x1, dest_bitmap._width - x)
    height = min(_far_edge(y1, y2, source_bitmap._height, "y") - y1, dest_bitmap._height - y)
    if dest_bitmap._bits < source_bitmap._bits:
        raise ValueError("source palette too large")
    skip_source = -1 if skip_source_index is None else _check.integer(skip_source_index)
    skip_dest = -1 if skip_dest_index is None else _check.integer(skip_dest_index)
    machine = _machine.machine
    machine.charge("bitmaptools.blit", 2 * _CALL + width * height * 1400)
    if machine.painter:
        area = (x1, y1, x1 + width, y1 + height)
        machine.painter.blit(dest_bitmap, source_bitmap, x, y, area, skip_source, skip_dest)
    dest_bitmap._touch(x, y, x + width, y + height)


def fill_region(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    _ink(dest_bitmap, value)
    x2 = _far_edge(x1, x2, dest_bitmap._width, "x")
    y2 = _far_edge(y1, y2, dest_bitmap._height, "y")
    machine = _machine.machine
    machine.charge("bitmaptools.fill_region", _CALL + (x2 - x1) * (y2 - y1) * 700)
    if machine.painter:
        machine.painter.fill(dest_bitmap, x1, y1, x2, y2, value)
    dest_bitmap._touch(x1, y1, x2, y2)


def draw_line(dest_bitmap: Bitmap, x1: int, y1: int, x2: int, y2: int, value: int) -> None:
    x1, y1 = _check.int16(x1), _check.int16(y1)
    x2, y2 = _check.int16(x2), _check.int16(y2)
    _ink(dest_bitmap, value)
    machine = _machine.machine
    machine.charge("bitmaptools.draw_line", _CALL + max(abs(x2 - x1), abs(y2 - y1)) * 900)
    dest_bitmap._line(x1, y1, x2, y2, value)


def readinto(
    bitmap: Bitmap,
    file: Any,
    bits_per_pixel: int,
    element_size: int = 1,
    reverse_pixels_in_element: bool = False,
    swap_bytes_in_element: bool = False,
    reverse_rows: bool = False,
) -> None:
    _check.of_type(bitmap, Bitmap, "bitmap")
    if element_size not in (1, 2, 4) or (bits_per_pixel == 24 and element_size != 1):
        raise ValueError("invalid element_size %d" % element_size)
    if bits_per_pixel not in (1, 2, 4, 8, 16, 24, 32):
        raise ValueError("invalid bits_per_pixel %d" % bits_per_pixel)
    machine = _machine.machine
    machine.charge("bitmaptools.readinto", _CALL + bitmap._width * bitmap._height * 1000)
    stride = -(-bitmap._width * bits_per_pixel // (element_size * 8)) * element_size
    size = stride * bitmap._height
    if machine.painter:
        data = file.read(size)
        if len(data) != size:
            raise EOFError
        swap = element_size if swap_bytes_in_element else 1
        machine.painter.load(
            bitmap, data, bits_per_pixel, reverse_pixels_in_element, swap, reverse_rows
        )
    elif file.tell() + size > file.seek(0, 2):
        raise EOFError
    bitmap._touch(0, 0, bitmap._width, bitmap._height)

"""displayio.OnDiskBitmap. It reads the whole file at once, where a board reads as it draws."""

from __future__ import annotations

import struct

from . import _machine
from ._bitmap import Bitmap
from ._shaders import ColorConverter, Colorspace, Palette

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class DiskPixels(Bitmap):
    """What a TileGrid draws from. `_values` may hold 24-bit colours, which no Bitmap can."""

    __slots__ = ("_owner", "_values")

    _owner: OnDiskBitmap
    _values: Any


class OnDiskBitmap:
    __slots__ = ("_pixels", "_shader")

    def __init__(self, file: Any) -> None:
        machine = _machine.machine
        if isinstance(file, str):
            file = machine.drive.open(file, "rb")
        file.seek(0)
        header = file.read(58)
        if not isinstance(header, bytes):
            raise TypeError("file must be a file opened in byte mode")
        if len(header) < 54 or header[:2] != b"BM":
            raise ValueError("Invalid BMP file")
        start, size, width, height, _, bits, packed = struct.unpack_from("<IIiiHHI", header, 10)
        if packed not in (0, 3):
            raise ValueError("RLE-compressed BMP not supported")
        if bits not in (1, 4, 8, 16, 24, 32) or width < 1 or height < 1:
            raise ValueError(
                "Only monochrome, indexed 4bpp or 8bpp, and 16bpp or greater BMPs supported"
            )
        self._shader: Any = ColorConverter()
        if bits <= 8:
            self._shader = Palette(struct.unpack_from("<I", header, 46)[0] or 1 << bits)
            file.seek(14 + size)
            for index in range(len(self._shader)):
                self._shader[index] = int.from_bytes(file.read(4)[:3], "little")
        self._pixels = DiskPixels(width, height, 2)
        self._pixels._owner = self
        self._pixels._dirty = (0, 0, 0, 0)
        if machine.painter:
            file.seek(start)
            wide_green = packed == 3 and header[54:58] == b"\0\xf8\0\0"
            space = Colorspace.RGB565 if wide_green else Colorspace.RGB555
            self._pixels._values = machine.painter.decode(file.read(), width, height, bits, space)

    @property
    def width(self) -> int:
        return self._pixels.width

    @property
    def height(self) -> int:
        return self._pixels.height

    @property
    def pixel_shader(self) -> Any:
        return self._shader

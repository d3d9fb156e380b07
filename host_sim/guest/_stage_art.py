"""Pictures and letters in the forms that `stage` keeps them in."""

import struct
from array import array
from typing import Any

import numpy as np
from PIL import Image

from host_sim.circuitpython import _machine
from host_sim.circuitpython._disk import OnDiskBitmap
from host_sim.circuitpython._shaders import Palette
from host_sim.paths import FIRMWARE
from host_sim.screen.painter import Values

# Our font's tiles for those of stage's pictures that it has: arrows, buttons, a star and a heart.
_PICTURES = {1: 3, 2: 4, 3: 2, 4: 1, 5: 8, 6: 7, 7: 6, 9: 5}
_BOX = 127
_OUTLINE, _INK = 1, 3


def color565(r: int, g: int, b: int) -> int:
    return r >> 3 << 11 | g >> 2 << 5 | b >> 3


# Clear, outline, shade and ink, and the same again for highlighted letters.
PALETTE = struct.pack(">8H16x", 0xF81F, 0, 0xCE79, 0xFFFF, 0xF81F, 0x0019, 0xFCE0, 0xFDE0)


def outlined_font() -> bytes:
    """Return the console's letters with an outline, in cells of 8x8 with 2 bits a pixel."""
    with Image.open(FIRMWARE / "lib/lantern/gfx/font.bmp") as image:
        sheet = np.asarray(image)
    tiles = sheet.reshape(-1, 8, sheet.shape[1] // 5, 5).swapaxes(1, 2).reshape(-1, 8, 5)
    chosen = [code if code >= 32 else _PICTURES.get(code, _BOX) for code in range(128)]
    ink = np.pad(tiles[chosen] != 0, ((0, 0), (1, 1), (2, 3)))
    near = sum(ink[:, y : y + 8, x : x + 8] for y in range(3) for x in range(3))
    cells = np.where(ink[:, 1:9, 1:9], _INK, np.where(near, _OUTLINE, 0))
    return bytes((cells.reshape(-1, 4) << np.arange(0, 8, 2)).sum(axis=1).astype(np.uint8))


class _Picture:
    """A file of at most 16 colours."""

    def __init__(self, filename: str) -> None:
        self.filename = filename

    def _decode(self) -> tuple[Values, list[int]]:
        """Return its indices, and its colours as 0xRRGGBB."""
        raise NotImplementedError

    def read_header(self) -> None:
        values, colors = self._decode()
        self.height, self.width = values.shape
        self.colors = min(len(colors), 16)

    def read_palette(self, palette: Any = None) -> Any:
        palette = array("H", bytes(32)) if palette is None else palette
        for index, color in enumerate(self._decode()[1][:16]):
            packed = color565(*color.to_bytes(3, "big"))
            palette[index] = int.from_bytes(packed.to_bytes(2, "big"), "little")
        return palette

    def read_data(self, buffer: Any = None) -> Any:
        values = self._decode()[0]
        if values.max() > 15:
            raise ValueError(f"{self.filename}: 16-color image expected")
        values = np.pad(values, ((0, 0), (0, values.shape[1] % 2))).astype(np.uint8)
        data = (values[:, ::2] << 4 | values[:, 1::2]).tobytes()
        buffer = bytearray(len(data)) if buffer is None else buffer
        buffer[: len(data)] = data
        return buffer


class BMP16(_Picture):
    def _decode(self) -> tuple[Values, list[int]]:
        bitmap = OnDiskBitmap(self.filename)
        if not isinstance(bitmap.pixel_shader, Palette):
            raise ValueError(f"{self.filename}: 16-color BMP expected")
        return bitmap._pixels._values, bitmap.pixel_shader._colors


class PNG16(_Picture):
    def _decode(self) -> tuple[Values, list[int]]:
        with Image.open(_machine.machine.drive.open(self.filename, "rb")) as image:
            if image.mode != "P":
                raise ValueError(f"{self.filename}: 16-color PNG expected")
            parts = bytes(image.getpalette() or ())
            colors = [int.from_bytes(parts[at : at + 3], "big") for at in range(0, len(parts), 3)]
            return np.asarray(image), colors

"""Bitmaps, palettes and layers."""

from . import _machine
from ._bitmap import Bitmap
from ._disk import OnDiskBitmap
from ._layers import Group, TileGrid
from ._shaders import ColorConverter, Colorspace, Palette
from .busdisplay import release_displays

__all__ = [
    "CIRCUITPYTHON_TERMINAL",
    "Bitmap",
    "ColorConverter",
    "Colorspace",
    "Group",
    "OnDiskBitmap",
    "Palette",
    "TileGrid",
    "release_displays",
]


class _TerminalLayer:
    """Only other people's programs show the terminal. Lantern just hides it between two VMs."""

    @property
    def hidden(self) -> bool:
        return _machine.machine.terminal_hidden

    @hidden.setter
    def hidden(self, hidden: bool) -> None:
        _machine.machine.terminal_hidden = hidden


CIRCUITPYTHON_TERMINAL = (_TerminalLayer(),)

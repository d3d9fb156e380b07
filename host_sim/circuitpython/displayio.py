"""Bitmaps, palettes and layers."""

from ._bitmap import Bitmap
from ._disk import OnDiskBitmap
from ._layers import Group, TileGrid
from ._shaders import ColorConverter, Colorspace, Palette
from .busdisplay import release_displays

__all__ = [
    "Bitmap",
    "ColorConverter",
    "Colorspace",
    "Group",
    "OnDiskBitmap",
    "Palette",
    "TileGrid",
    "release_displays",
]

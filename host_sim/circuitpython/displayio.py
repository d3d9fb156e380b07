"""Bitmaps, palettes and layers."""

from ._bitmap import Bitmap
from ._disk import OnDiskBitmap
from ._layers import Group, TileGrid
from ._shaders import ColorConverter, Colorspace, Palette

__all__ = ["Bitmap", "ColorConverter", "Colorspace", "Group", "OnDiskBitmap", "Palette", "TileGrid"]

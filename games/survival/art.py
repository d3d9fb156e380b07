"""The sheets of the island and the backpack. This module is unloaded afterwards."""

from lantern.gfx.sprites import Sheet

from .rules import forget


def load(folder: str) -> list[Sheet]:
    """Return the items, the marks, the bars, and the animals with the camp."""
    forget("art")
    sheets = [
        Sheet(folder + "items.bmp", 16, 12),
        Sheet(folder + "ground.bmp", 8, shared=True),  # for the marks in its first row
        Sheet(folder + "bars.bmp", 1, 8),
        Sheet(folder + "actors.bmp", 16),
    ]
    for sheet in sheets:
        sheet.palette = sheets[0].palette  # they all have the same colours
    return sheets

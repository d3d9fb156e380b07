"""What the views share: the colours, the sprite sheets and a way to write a time."""

from displayio import Group

from lantern.gfx import stage
from lantern.gfx.sprites import Sheet
from lantern.gfx.text import Text, style

from .model.sky import BASKET_HEIGHT, BASKET_WIDTH, KINDS

COLORS = style(0x0B0A24, 0xFFFBEA, 0xFFD860)

_ART = stage.folder + "art/"

FALLING = [
    Sheet(_ART + name + ".bmp", kind.width, kind.height)
    for name, kind in zip(("star", "food", "satellite"), KINDS)
]
BASKET = Sheet(_ART + "basket.bmp", BASKET_WIDTH, BASKET_HEIGHT)
BURSTS = Sheet(_ART + "bursts.bmp", 9, 7)


def backdrop(screen: Group, name: str) -> None:
    Sheet(_ART + name + ".bmp", opaque=True).sprite(screen)


def write_time(text: Text, ticks: int, column: int, row: int, accent: bool) -> int:
    """Write minutes and seconds, and return the next column."""
    seconds = ticks // 60
    column = text.number(seconds // 60, column, row, 0, accent)
    column = text.write(b":0" if seconds % 60 < 10 else b":", column, row, accent)
    return text.number(seconds % 60, column, row, 0, accent)

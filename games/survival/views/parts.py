"""What the screens before and after a run share."""

from displayio import Group

from lantern.gfx.text import Text

from ..view import person


def portrait(screen: Group, name: bytes, tile: int, x: int, y: int) -> None:
    large = Group(scale=2, x=x, y=y)
    person(name).sprite(large, tile)
    screen.append(large)


def write_seed(text: Text, seed: int, column: int, row: int, digit: int = -1) -> None:
    """Write all five figures: in the accent colour, or only one of them so."""
    for place in range(4, -1, -1):
        text.number(seed % 10, column + place, row, 1, digit < 0 or digit == place)
        seed //= 10

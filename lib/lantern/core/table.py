"""A data file in memory: a column for each key, and rows that are known by name."""

from __future__ import annotations

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def key_of(name: str) -> int:
    """Return the number by which a save knows the row of that `name`. It takes three bytes."""
    return crc32(name.encode()) & 0x7FFFF


class Table:
    """Declare a table's keys as fields of a subclass, and `read_table` fills them in.

        class Crops(Table):
            name = text(10)
            price = whole(1, 99999)

        crops = read_table(game, "tables/crops.toml", Crops)
        crops.price[crops.find("wheat")]

    `len(crops)` is the number of rows. A field called `yield_` reads the key `yield`.
    """

    def __init__(self) -> None:
        self.keys: list[int] = []

    def __len__(self) -> int:
        return len(self.keys)

    def find(self, name: str) -> int:
        """Return the number of the row of that `name`, or -1."""
        key = key_of(name)
        return self.keys.index(key) if key in self.keys else -1

    def add(self, name: str) -> int:
        """Give `name` the next row, and return its number. The name "" is for a blank row."""
        if self.find(name) >= 0:
            raise ValueError("a save would take it for another row: rename it")
        self.keys.append(key_of(name))
        return len(self.keys) - 1

    def check(self, row: int, name: str, game: Any) -> None:
        """Override this to check several keys together, as each `row`, called `name`, is read.

        Raise a ValueError that starts with the key to blame. `game` has the earlier tables.
        """

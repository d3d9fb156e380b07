"""A data file in memory: a column for each key, and rows that are known by name."""

from __future__ import annotations

from array import array

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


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
        self.names = b"\n"  # each between two newlines: a list would take four times the memory
        self.ends = array("H", [0])  # the place of each of those newlines

    def __len__(self) -> int:
        return len(self.ends) - 1

    def find(self, name: str) -> int:
        """Return the number of the row of that `name`, or -1."""
        at = self.names.find(b"\n" + name.encode() + b"\n")
        return -1 if at < 0 else self.names.count(b"\n", 0, at)

    def name_of(self, row: int) -> str:
        """Return the name of a `row`, as it stands between the brackets."""
        return self.names[self.ends[row] + 1 : self.ends[row + 1]].decode()

    def add(self, name: str) -> int:
        """Give `name` the next row, and return its number. The name "" is for a blank row."""
        if "\n" in name or self.find(name) >= 0:
            raise ValueError("a save would take it for another row: rename it")
        self.names += name.encode() + b"\n"
        self.ends.append(len(self.names) - 1)
        return len(self) - 1

    def check(self, row: int, name: str, game: Any) -> None:
        """Override this to check several keys together, as each `row`, called `name`, is read.

        Raise a ValueError that starts with the key to blame. `game` has the earlier tables.
        """

"""A table of high scores, with initials."""

from __future__ import annotations

from lantern.core.pack import pack, unpack


class Entry:
    """A `score`, and the three `initials` of whoever made it."""

    def __init__(self, score: int = 0, initials: bytes = b"---") -> None:
        self.score, self.initials = score, initials


class HighScores:
    """The best `entries`, highest first: five empty ones, unless a list is given to work on.

    `initials` are the three letters last used. A `Result` lets the player choose them.
    """

    def __init__(
        self, entries: list[Entry] | None = None, initials: bytearray | None = None
    ) -> None:
        self.entries = entries or [Entry()] * 5
        self.initials = initials or bytearray(b"AAA")

    def best(self) -> int:
        """Return the highest score."""
        return self.entries[0].score

    def add(self, score: int) -> int:
        """Enter a `score`, below any that is as good. Return its row, or -1 if it is too low."""
        for rank in range(len(self.entries)):
            if score > self.entries[rank].score:
                self.entries.pop()
                self.entries.insert(rank, Entry(score, bytes(self.initials)))
                return rank
        return -1

    def save(self) -> bytes:
        """Return the table as bytes, for a game's `save`."""
        return pack((self.initials, [(entry.score, entry.initials) for entry in self.entries]))

    def load(self, data: bytes) -> None:
        """Take back the `data` that `save` returned. Other data is a ValueError or a TypeError."""
        initials, rows = unpack(data)
        for score, letters in [(0, initials)] + rows:
            if not (isinstance(score, int) and isinstance(letters, bytes) and len(letters) == 3):
                raise ValueError("not a table of high scores")
        self.initials[:] = initials
        for rank in range(min(len(rows), len(self.entries))):
            self.entries[rank] = Entry(*rows[rank])

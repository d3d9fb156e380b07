"""A preset's top five."""

PLACES = 5


class Entry:
    def __init__(self, score: int = 0, initials: bytes = b"---") -> None:
        self.score, self.initials = score, initials


def rank_of(score: int, entries: list[Entry]) -> int:
    """Return the row that a score would take, below any that is as good. PLACES is none."""
    return len([entry for entry in entries if entry.score >= score])


def with_entry(entries: list[Entry], new: Entry) -> list[Entry]:
    rank = rank_of(new.score, entries)
    return (entries[:rank] + [new] + entries[rank:])[:PLACES]

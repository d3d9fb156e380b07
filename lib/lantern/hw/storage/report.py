"""The archive's record about itself. docs/saves.md gives its layout."""

from __future__ import annotations

from lantern.hw.storage.archive import CARD, REPORT, SETTINGS, Archive

# The kinds of news. All but the first two go with a record's name.
DAMAGE, UNNAMED = b"!", b"?"
MENDED, OLDER, DAMAGED, LOST = b"m", b"o", b"d", b"l"
EDITED, SPARE, REFUSED = b"e", b"s", b"r"

_HEADINGS = (
    (MENDED, "Mended"),
    (OLDER, "An older save may be in use"),
    (DAMAGED, "Damaged, and left as it is"),
    (LOST, "Lost"),
    (EDITED, "Changed from a computer"),
    (SPARE, "What that replaced is kept as"),
    (REFUSED, "No room for a computer's change to"),
)


class Report:
    """`marks` are those of damaged copies that have been dealt with, and `news` is yet to be told.

    `changes` are a computer's, to a file whose sequence was `base`. For each record's name they
    have the sequence that it gave the file, and the CRC-32 of the data that it replaced.
    """

    def __init__(self, data: bytes) -> None:
        self.marks = data[:12]
        self.news: list[bytes] = []
        self.base = 0
        self.changes: dict[bytes, tuple[int, int]] = {}
        for entry in data[12:].split(b"/"):
            if entry[:1] == b"=":
                self.base = int(entry[1:].decode())
            elif entry[:1] == b"+":
                sequence, crc, name = entry[1:].split(b" ", 2)
                self.changes[name] = int(sequence.decode()), int(crc.decode())
            elif entry:
                self.news.append(entry)

    def tell(self, kind: bytes, name: bytes = b"") -> None:
        if kind + name not in self.news:
            self.news.append(kind + name)

    def put_into(self, archive: Archive) -> bool:
        """Return whether there was room. No game's record gives way to it."""
        entries = [b"=%d" % self.base] if self.changes else []
        for name in sorted(self.changes):
            entries.append(b"+%d %d " % self.changes[name] + name)
        data = (self.marks + bytes(12))[:12] + b"/".join(entries + self.news)
        try:
            archive.put(REPORT, 1, data if any(data) else b"")
        except OverflowError:
            return False
        return True


def owner_of(name: bytes) -> bytes:
    """Return the game whose card has that name, or else the name itself."""
    return name[1:] if name[:1] == CARD and name not in (SETTINGS, REPORT) else name


def describe(news: list[bytes], titles: dict[bytes, str]) -> list[str]:
    """Return the news as sentences. `titles` has what to call each record that it names."""
    sentences = []
    for kind, heading in _HEADINGS:
        named = [titles[entry[1:]] for entry in news if entry[:1] == kind]
        if named:
            sentences.append("%s: %s." % (heading, ", ".join(named)))
    if UNNAMED in news:
        sentences.append("A part could not be read at all, so another save may be lost.")
    if DAMAGE in news:
        sentences.insert(0, "A copy of the saves was damaged.")
        if not [entry for entry in news if entry[:1] in (OLDER, DAMAGED, LOST, UNNAMED)]:
            sentences.append("Nothing was lost.")
    return sentences

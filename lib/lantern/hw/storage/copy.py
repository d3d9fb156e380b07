"""What one of the archive's three places holds, however damaged."""

from __future__ import annotations

from binascii import crc32
from struct import pack, unpack_from

from lantern.hw.storage.archive import BLANK, CAPACITY, HEADER, MAGIC, Archive

_LONGEST_NAME = 37  # a card's dot, a game's folder, and the number of a spare


class Copy:
    """Made while `archive` holds all of that `place`.

    It is `proven` if its checksum holds, as it is or once mended. `sequence` is 0 if there is no
    header to believe. `records` are the whole ones by name, `broken` the others that have a name.
    """

    def __init__(self, place: int, archive: Archive, whole: bool) -> None:
        data = archive.data
        magic, crc, _, length = unpack_from("<4sIIH", data)
        self.place, self.whole = place, whole
        self.mark = b"" if whole else pack("<I", crc32(data))
        self.blank = not whole and crc32(data) in BLANK
        self.ours = magic[:3] == MAGIC[:3]
        self.erased = magic == b"\xff" * 4  # as a write begins
        # A later format's checksum covers its number too, so that damage cannot make one.
        self.later = (
            self.ours and magic[3] > MAGIC[3] and crc == crc32(data[8:length], crc32(magic))
        )
        self.records: dict[bytes, bytes] = {}
        self.broken: dict[bytes, bytes] = {}
        self.starts: dict[bytes, int] = {}  # of the records that need mending
        self.strays: list[bytes] = []  # records beyond its end, which an older copy may have left
        self.has_gap = False  # whether there is a part in which not even a name can be read
        self.sequence, self.proven = 0, False

    def walk(self, archive: Archive, names: set[bytes]) -> None:
        """Take the records of a copy whose checksum holds. It may carry one that was damaged."""
        self.sequence, self.proven, self.has_gap = archive.sequence, True, False
        self.records, self.broken, self.strays = {}, {}, []
        for name, start, end in archive.records():
            record = bytes(archive.data[start:end])
            (self.records if _is_whole(record) else self.broken)[name] = record
            names.add(name)

    def scan(self, archive: Archive, names: set[bytes]) -> None:
        """Try each byte for the start of a record: a damaged length must not hide the next one.

        `names` are those that a damaged record is likely to have.
        """
        if self.ours and archive.sequence < 1 << 31:
            self.sequence = archive.sequence
        data, length = archive.data, archive.length if self.sequence else 0
        found: list[tuple[int, bytes, int]] = []  # start, name and stated end
        at = expected = HEADER
        ended = False  # whether a record ends just where the header says that all do
        while at < CAPACITY - 8:
            ended |= at == length == expected
            name, whole = b"", False
            if at == expected or 0 < data[at + 7] <= _LONGEST_NAME:
                end = min(at + 8 + data[at + 7] + (data[at + 4] | data[at + 5] << 8), CAPACITY)
                name = bytes(data[at + 8 : at + 8 + data[at + 7]])
                whole = len(name) > 0 and _is_whole(data[at:end])
                if not whole and name not in names:
                    name = _likely_name(data[at + 7 :], names) if at == expected else b""
            if ended and not whole:  # whole ones may follow if the damage is to the length
                break
            if name:
                self.has_gap |= at > expected
                if at >= length and (length or self.has_gap) and name not in [f[1] for f in found]:
                    self.strays.append(name)
                if not whole:
                    self.starts[name] = self.starts.get(name, at)
                found.append((at, name, end))
                expected = end
            at = end if whole else at + 1
        self.has_gap |= not ended and expected != length
        for index, (start, name, end) in enumerate(found):
            # It ends where it says, or else where the next record begins or the archive ends.
            following = found[index + 1][0] if index + 1 < len(found) else CAPACITY
            record = _rebuilt(data[start : min(end, following)], name)
            for limit in (following, length):
                if limit > start + 8 and _is_whole(other := _rebuilt(data[start:limit], name)):
                    record = other
            if name not in self.records and (name not in self.broken or _is_whole(record)):
                if name in self.broken:
                    self.strays.append(name)
                (self.records if _is_whole(record) else self.broken)[name] = record

    def mend(self, archive: Archive, others: list[Copy]) -> bool:
        """With this place read again: whether the checksum holds with others' whole records."""
        for name, start in self.starts.items():
            for other in [self] + others:
                record = None if name in other.strays else other.records.get(name)
                if record and start + len(record) <= CAPACITY:
                    archive.data[start : start + len(record)] = record
                    break
        return archive.open()


def append(archive: Archive, record: bytes) -> bool:
    """Add a record just as it is, whole or not, and return whether there was room."""
    end = archive.length + len(record)
    if end <= CAPACITY:
        archive.data[archive.length : end] = record
        archive.length = end
    return end <= CAPACITY


def _is_whole(record: bytes | memoryview) -> bool:
    return bool(unpack_from("<I", record)[0] == crc32(record[4:]))


def _rebuilt(record: memoryview, name: bytes) -> bytes:
    """Return a record with that name and with true lengths, which may be all that it lacked."""
    body = bytes(record[8 + len(name) :])
    return bytes(record[:4]) + pack("<HBB", len(body), record[6], len(name)) + name + body


def _likely_name(field: memoryview, names: set[bytes]) -> bytes:
    """`field` starts with a name's length. Allow one wrong byte, or else take any plain name."""
    for name in sorted(names):
        wrong = 0
        for wanted, byte in zip(bytes((len(name),)) + name, field):
            wrong += wanted != byte
        if wrong == 1 < len(name):
            return name
    name = bytes(field[1 : 1 + field[0]])
    return name if 0 < len(name) <= _LONGEST_NAME and min(name) >= 32 and max(name) < 127 else b""


def mend_header(archive: Archive) -> bool:
    """Return whether the checksum holds with the right format, and at most one bit turned back."""
    data = archive.data
    data[:4] = MAGIC
    for bit in range(32, HEADER * 8):
        data[bit >> 3] ^= 1 << (bit & 7)
        if archive.open():
            return True
        data[bit >> 3] ^= 1 << (bit & 7)
    return archive.open()

"""The save archive: every game's record and the console's settings in one block of bytes.

Header: "LNT", format (1 byte), CRC-32 of all that follows it, sequence number (4), total
length (2). Record: CRC-32 of the rest of it, data length (2), version (1), name length (1),
name, data. All little-endian. It is edited in place, so a save needs no large free block.
"""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CAPACITY = 4088  # eight blocks of 511 bytes; the smallest nvm has 4096
HEADER = 14
MAGIC = b"LNT\x01"
SETTINGS = b"."  # the name of the console's own record, which no game's folder can have
SETTINGS_VERSION = 1
REPORT = b".."  # of another, which report.py describes
CARD = b"."  # before a game's name, it is that of the record with its medals and its progress
BLANK = (0xA4B68F86, 0x35D9EC05)  # the CRC-32 of a place that was never written: all 0, or all 0xFF

PATH = "/lantern_data/saves.bin"
FILE_SIZE = 20480
SLOTS = (4096, 12288)  # padded, so that neither shares an erase sector with anything else
NVM = 0  # the third place
# Each 512-byte block starts with a zero: the flash driver takes a block that starts with
# 0xFF bytes for an erased one, and programs it without erasing.
BLOCK = 511


class Archive:
    def __init__(self, memory: memoryview | None = None) -> None:
        self.padded = memory or memoryview(bytearray(1 + CAPACITY))  # a spare byte, for `Saves`
        self.data = self.padded[1 : 1 + CAPACITY]
        self.length = HEADER
        self.sequence = 0

    def open(self) -> bool:
        """Take in the header of what was read into `data`. True if the checksum holds."""
        magic, crc, sequence, length = struct.unpack_from("<4sIIH", self.data)
        known = magic == MAGIC and HEADER <= length <= CAPACITY
        self.sequence = sequence if known else 0
        self.length = length if known else HEADER
        return bool(known and crc == crc32(self.data[8:length]))

    def seal(self) -> memoryview:
        """Give the archive the next sequence number and its checksum; return its bytes."""
        self.sequence += 1
        struct.pack_into("<IH", self.data, 8, self.sequence, self.length)
        struct.pack_into("<4sI", self.data, 0, MAGIC, crc32(self.data[8 : self.length]))
        return self.data[: self.length]

    def records(self) -> list[tuple[bytes, int, int]]:
        """Return the name, start and end of each record that lies inside the archive."""
        found = []
        start = HEADER
        while start + 8 <= self.length:
            size, _, name_size = struct.unpack_from("<HBB", self.data, start + 4)
            end = start + 8 + name_size + size
            if end > self.length:
                break
            found.append((bytes(self.data[start + 8 : end - size]), start, end))
            start = end
        return found

    def get(self, name: bytes, copies: bool = True) -> "tuple[int, Any]":
        """Return a record's version and data. The version is 0 if it is absent, -1 if damaged.

        Unless it `copies`, the data is a view of the archive, which needs no gap in a full heap.
        """
        for found, start, end in self.records():
            if found == name:
                crc, size, version = struct.unpack_from("<IHB", self.data, start)
                if crc != crc32(self.data[start + 4 : end]):
                    return -1, b""
                data = self.data[end - size : end]
                return version, bytes(data) if copies else data
        return 0, b""

    def put(self, name: bytes, version: int, data: bytes) -> None:
        """Replace a record; empty data removes it. With no room: OverflowError, and no change."""
        records = self.records()
        used = start = end = records[-1][2] if records else HEADER
        for record in records:
            if record[0] == name:
                _, start, end = record
        at = used - (end - start)
        length = at + (8 + len(name) + len(data) if data else 0)
        if length > CAPACITY:
            raise OverflowError
        self.data[start:at] = self.data[end:used]
        self.length = length
        if data:
            struct.pack_into("<HBB", self.data, at + 4, len(data), version, len(name))
            self.data[at + 8 : length - len(data)] = name
            self.data[length - len(data) : length] = data
            struct.pack_into("<I", self.data, at, crc32(self.data[at + 4 : length]))

    def card(self, name: bytes) -> tuple[list[int], bytes]:
        """Return the keys of a game's medals, and its progress if that is of the save it has."""
        version, data = self.get(CARD + name)
        if version != 1 or len(data) < 3 or len(data) < 3 + 2 * data[2]:
            return [], b""
        check, count = struct.unpack_from("<HB", data)
        is_fresh = check == crc32(self.get(name, False)[1]) & 0xFFFF
        medals = list(struct.unpack_from("<%dH" % count, data, 3))
        return medals, data[3 + 2 * count :] if is_fresh else b""

    def as_card(self, name: bytes, medals: list[int], progress: bytes) -> bytes:
        """Return the data that `card` reads."""
        check = crc32(self.get(name, False)[1]) & 0xFFFF
        return struct.pack("<HB%dH" % len(medals), check, len(medals), *medals) + progress


class Copies:
    """Reads the newest whole copy into `archive`, which lies in `memory`. `Saves` adds writing.

    It is here because a start needs no more than this, and each import costs it a collection.
    It is `unsettled` if a copy is damaged or a computer has edited the file: then only `Saves`
    gives the right archive. The launcher tells any `news`, and a `file_size` that is wrong.
    """

    def __init__(self, memory: bytearray, nvm: "Any", opener: "Any" = open) -> None:
        self.archive = archive = Archive(memoryview(memory))
        self.nvm = nvm
        self.places: tuple[int, ...] = (NVM,) if nvm and len(nvm) >= CAPACITY else ()
        self.free, self.file_size = NVM, FILE_SIZE  # `free` is the place to overwrite next
        try:
            self.file: Any = opener(PATH, "rb")  # left to the collector, as it is only read
            self.file_size = self.file.seek(0, 2)
            self.places, self.free = SLOTS + self.places, SLOTS[0]
        except OSError:
            pass
        best = newest = in_nvm = blank_slot = 0
        marks = []
        for place in self.places:
            if self.read(place):
                if not place:
                    in_nvm = archive.sequence
                if archive.sequence >= newest:
                    best, newest = place, archive.sequence
                    if place:
                        self.free = SLOTS[0] + SLOTS[1] - place
            elif (mark := crc32(archive.data)) in BLANK:
                blank_slot |= place
            else:
                marks.append(struct.pack("<I", mark))
        if not newest:
            archive.data[:4] = bytes(4)
            archive.open()
        elif best != self.places[-1]:
            self.read(best)
        self.in_nvm = best == NVM and newest > 0  # if so, nvm is not to be risked
        report = archive.get(REPORT)[1]
        self.news = report[12:]
        self.unsettled = self.news[:1] == b"=" or (blank_slot > 0 and newest > in_nvm + 1)
        for known in marks:
            self.unsettled |= known not in report[:12]

    def read(self, place: int) -> bool:
        """Read a place, and return whether it is whole. If it is not, all of it has been read."""
        data = self.archive.data
        for at in range(0, CAPACITY, BLOCK):
            if place:
                try:
                    self.file.seek(place + at + at // BLOCK + 1)
                    got = self.file.readinto(data[at : at + BLOCK])
                except OSError:
                    got = 0
                if got < BLOCK:  # what the file lacks must not pass for blank
                    data[at + got : at + BLOCK] = b"?" * (BLOCK - got)
            else:
                for part in range(at, at + BLOCK, 73):  # a full heap may have no gap for a block
                    data[part : part + 73] = self.nvm[part : part + 73]
            if at < data[12] | data[13] << 8 <= at + BLOCK and self.archive.open():
                return True
        return False

    def note(self, name: bytes) -> bytes:
        """Return what follows the archive in nvm if that game was played last."""
        return struct.pack("<II", self.archive.sequence, crc32(name))

    def is_last_game(self, name: bytes) -> bool:
        return bool(self.nvm and self.nvm[CAPACITY : CAPACITY + 8] == self.note(name))

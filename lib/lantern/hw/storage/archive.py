"""The save archive: every game's record and the console's settings in one block of bytes.

Header: "LNT", format (1 byte), CRC-32 of all that follows it, sequence number (4), total
length (2). Record: CRC-32 of the rest of it, data length (2), version (1), name length (1),
name, data. All little-endian. It is edited in place, so a save needs no large free block.
"""

import struct
from binascii import crc32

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

    def get(self, name: bytes, with_data: bool = True) -> tuple[int, bytes]:
        """Return a record's version and data. The version is 0 if it is absent, -1 if damaged."""
        for found, start, end in self.records():
            if found == name:
                crc, size, version = struct.unpack_from("<IHB", self.data, start)
                if crc != crc32(self.data[start + 4 : end]):
                    return -1, b""
                return version, bytes(self.data[end - size : end]) if with_data else b""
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
        is_fresh = check == crc32(self.get(name)[1]) & 0xFFFF
        medals = list(struct.unpack_from("<%dH" % count, data, 3))
        return medals, data[3 + 2 * count :] if is_fresh else b""

    def as_card(self, name: bytes, medals: list[int], progress: bytes) -> bytes:
        """Return the data that `card` reads."""
        check = crc32(self.get(name)[1]) & 0xFFFF
        return struct.pack("<HB%dH" % len(medals), check, len(medals), *medals) + progress

"""Find the newest of the archive's three copies."""

import struct
from binascii import crc32

from lantern.hw.storage.archive import (
    BLANK,
    BLOCK,
    CAPACITY,
    FILE_SIZE,
    NVM,
    PATH,
    REPORT,
    SLOTS,
    Archive,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Copies:
    """Reads the newest whole copy into `archive`, which lies in `memory`. `Saves` adds writing.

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

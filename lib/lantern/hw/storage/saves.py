"""Keep the archive where a power cut cannot take it. docs/saves.md has the reasons in full.

There are three copies: two slots of a file that the installer made, and nvm. The newest whole
one counts. On battery the older slot is overwritten in place. nvm serves only when the file
cannot, because writing one byte of it erases all of it first.
"""

import os
from binascii import crc32
from struct import pack

import microcontroller
import storage
import supervisor
from micropython import const

from lantern import hw
from lantern.hw.storage.archive import CAPACITY, MAGIC, Archive

PATH = "/lantern_data/saves.bin"
FILE_SIZE = const(20480)
_SLOTS = (4096, 12288)  # padded, so that neither shares an erase sector with anything else
_NVM = const(0)
_NOTE_END = const(4096)
# Each 512-byte block starts with a zero: the flash driver takes a block that starts with
# 0xFF bytes for an erased one, and programs it without erasing.
_BLOCK = const(511)


class Saves:
    """Reads the newest whole copy into `archive`, which lies in `memory`."""

    def __init__(self, memory: bytearray) -> None:
        self.archive = archive = Archive(memoryview(memory))
        self._slot = _SLOTS[0]  # the one to overwrite next
        self._unwritten = False
        best, newest = _NVM, 0
        for place in (_SLOTS[0], _SLOTS[1], _NVM):
            if self._read(place) and archive.sequence > newest:
                best, newest = place, archive.sequence
                if place:
                    self._slot = _SLOTS[0] + _SLOTS[1] - place
        # With no whole copy this reads nvm, and each record's own checksum sorts out the rest.
        self._read(best)
        self._in_nvm = best == _NVM and archive.sequence > 0  # if so, nvm is not to be risked

    def _read(self, place: int) -> bool:
        data = self.archive.data
        data[:4] = bytes(4)
        nvm = microcontroller.nvm
        if place:
            try:
                with open(PATH, "rb") as file:
                    for at in range(0, CAPACITY, _BLOCK):
                        file.seek(place + at + at // _BLOCK + 1)
                        file.readinto(data[at : at + _BLOCK])
            except OSError:
                return False
        elif nvm and len(nvm) >= CAPACITY:
            for at in range(0, CAPACITY, _BLOCK):
                data[at : at + _BLOCK] = nvm[at : at + _BLOCK]
        if bytes(data[:3]) == MAGIC[:3] and MAGIC[3] < data[3] < 255:
            hw.saves_too_new = True
        return self.archive.open()

    def put(self, name: bytes, version: int, data: bytes) -> None:
        """Change a record in memory; empty data removes it. OverflowError if it is too big."""
        if self.archive.get(name) != (version if data else 0, data):
            self.archive.put(name, version, data)
            self._unwritten = True

    def note_last_game(self, name: bytes, in_settings: bool) -> bool:
        """Store just that, and say whether it could be done without the file and without risk.

        A game that saved nothing then leaves with no reset. The note follows the archive in nvm,
        and holds until the archive's sequence number changes.
        """
        nvm = microcontroller.nvm
        if self._unwritten or self._in_nvm or hw.save_file or hw.saves_too_new:
            return False
        if not nvm or len(nvm) < _NOTE_END:
            return False
        old, new = nvm[CAPACITY:_NOTE_END], self._note(name)
        if old == new or (in_settings and old[:4] != new[:4]):
            return True
        try:
            nvm[CAPACITY:_NOTE_END] = new
        except RuntimeError:
            return False
        return True

    def is_last_game(self, name: bytes) -> bool:
        """Whether the note names that game."""
        nvm = microcontroller.nvm
        return nvm is not None and nvm[CAPACITY:_NOTE_END] == self._note(name)

    def _note(self, name: bytes) -> bytes:
        return pack("<II", self.archive.sequence, crc32(name))

    def write(self) -> bool:
        """Store the archive if it changed, and say whether it had. OSError if that fails."""
        if not self._unwritten:
            return False
        if hw.saves_too_new:
            raise OSError("newer saves")
        data = self.archive.seal()
        try:
            self._write_file(data)
        except (OSError, RuntimeError):
            nvm = microcontroller.nvm
            if not nvm or len(nvm) < CAPACITY:
                raise OSError("no storage") from None
            self._in_nvm = True
            try:
                nvm[: len(data)] = data
            except RuntimeError:
                raise OSError("write error") from None
        self._unwritten = False
        return True

    def _write_file(self, data: memoryview) -> None:
        file = hw.save_file
        if not file:
            if supervisor.runtime.usb_connected or os.stat(PATH)[6] != FILE_SIZE:
                raise OSError
            storage.remount("/", readonly=False)
            hw.holds_drive = True
            # Never closed or flushed: either would rewrite the directory's erase sector.
            hw.save_file = file = open(PATH, "r+b")
        file.seek(self._slot)
        # A full heap may have no room for a block, so each borrows the byte before it as its zero.
        padded = self.archive.padded
        for at in range(0, len(data), _BLOCK):
            borrowed = padded[at]
            padded[at] = 0
            try:
                file.write(padded[at : at + _BLOCK + 1])
            finally:
                padded[at] = borrowed
        os.sync()
        self._slot = _SLOTS[0] + _SLOTS[1] - self._slot

"""Keep the archive where a power cut cannot take it. docs/saves.md has the reasons in full.

There are three copies: two slots of a file that the installer made, and nvm. The newest whole
one counts. On battery the older slot is overwritten in place. nvm serves only when the file
cannot, because writing one byte of it erases all of it first.
"""

import os

import microcontroller
import storage
import supervisor
from micropython import const

from lantern import hw
from lantern.hw.storage.archive import BLOCK, CAPACITY, CARD, FILE_SIZE, NVM, PATH, SLOTS, Copies

_NOTE_END = const(4096)


class Saves(Copies):
    """If a copy is damaged, `archive` is all that could be salvaged, for `write` to store."""

    def __init__(self, memory: bytearray) -> None:
        super().__init__(memory, microcontroller.nvm)
        self._unwritten = self.unsettled
        if self.unsettled:
            from lantern.hw.storage.recovery import recover

            recover(self)

    def put(self, name: bytes, version: int, data: bytes) -> None:
        """Change a record in memory; empty data removes it. OverflowError if it is too big."""
        if self.archive.get(name, False) != (version if data else 0, data):
            self.archive.put(name, version, data)
            self._unwritten = True

    def put_card(self, name: bytes, earned: list[int], progress: bytes | None) -> bool:
        """Add to a game's medals, and set any `progress`. Return whether they are all there.

        A card that is damaged, or from a later Lantern, is left as it is.
        """
        archive = self.archive
        held, old = archive.card(name)
        medals = held + [key for key in earned if key not in held]
        if 0 <= archive.get(CARD + name)[0] <= 1:
            for words in (old if progress is None else progress, b""):
                try:
                    self.put(CARD + name, 1, archive.as_card(name, medals, words))
                    return True
                except OverflowError:
                    pass
        return medals == held

    def note_last_game(self, name: bytes, in_settings: bool) -> bool:
        """Store just that, and say whether it could be done without the file and without risk.

        A game that saved nothing then leaves with no reset. The note follows the archive in nvm,
        and holds until the archive's sequence number changes.
        """
        nvm = self.nvm
        if self._unwritten or self.in_nvm or hw.save_file or hw.saves_too_new:
            return False
        if not nvm or len(nvm) < _NOTE_END:
            return False
        old, new = nvm[CAPACITY:_NOTE_END], self.note(name)
        if old == new or (in_settings and old[:4] != new[:4]):
            return True
        try:
            nvm[CAPACITY:_NOTE_END] = new
        except RuntimeError:
            return False
        return True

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
            nvm = self.nvm
            if not nvm or len(nvm) < CAPACITY:
                raise OSError("no storage") from None
            self.in_nvm = True
            try:
                nvm[: len(data)] = data
            except RuntimeError:
                raise OSError("write error") from None
        self._unwritten = False
        return True

    def _write_file(self, data: memoryview) -> None:
        file = hw.save_file
        if self.free == NVM or self.file_size != FILE_SIZE:
            raise OSError
        if not file:
            if supervisor.runtime.usb_connected:
                raise OSError
            storage.remount("/", readonly=False)
            hw.holds_drive = True
            # Never closed or flushed: either would rewrite the directory's erase sector.
            hw.save_file = file = open(PATH, "r+b")
        file.seek(self.free)
        # A full heap may have no room for a block, so each borrows the byte before it as its zero.
        padded = self.archive.padded
        for at in range(0, len(data), BLOCK):
            borrowed = padded[at]
            padded[at] = 0
            try:
                file.write(padded[at : at + BLOCK + 1])
            finally:
                padded[at] = borrowed
        os.sync()
        self.free = SLOTS[0] + SLOTS[1] - self.free

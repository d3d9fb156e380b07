"""The records in a save file and an image of nvm, found as a board finds them."""

import io
import time
from binascii import crc32

from host_sim.saves.slots import Records, file_of, records_of
from lantern.hw.storage import edits
from lantern.hw.storage.archive import CAPACITY, FILE_SIZE, Copies
from lantern.hw.storage.salvage import Salvage

_EPOCH = 1_767_225_600  # the start of 2026
_LEAD = 1000


class Contents:
    """`file` and `nvm` are None if they are missing or out of sight. `games` are likely names."""

    def __init__(self, file: bytes | None, nvm: bytes | None, games: list[str]) -> None:

        def opener(path: str, mode: str) -> io.BytesIO:
            if file is None:
                raise FileNotFoundError(path)
            return io.BytesIO(file)

        copies = Copies(bytearray(1 + CAPACITY), nvm and nvm.ljust(CAPACITY, b"\xff"), opener)
        self.archive, self.is_cut = copies.archive, copies.file_size != FILE_SIZE
        salvage = Salvage(copies, [game.encode() for game in games])
        self.report = salvage.gather(self.archive)
        if nvm is not None:
            edits.apply(self.archive, self.report, salvage.nvm)
        self.too_new = salvage.too_new
        self._changed: dict[bytes, int] = {}  # by name: the CRC of the data that was replaced

    def records(self) -> Records:
        return records_of(self.archive)

    def change(self, records: Records) -> None:
        """Replace records; empty data erases one. OverflowError if they do not fit."""
        for name in records:
            self._changed[name] = crc32(self.archive.get(name)[1])
            self.archive.put(name, 0, b"")
        for name, (version, data) in records.items():
            self.archive.put(name, version, data)

    def as_file(self, for_board: bool = False) -> bytes:
        """Return a whole save file, with no news left to tell. OverflowError if it does not fit.

        One that is `for_board` lists its changes, so that they also reach a newer nvm.
        """
        archive, report = self.archive, self.report
        report.news = []
        if for_board and self._changed:
            report.base = report.base if report.changes else archive.sequence
            # No board saves once a second for long, so the time of day is ahead of any nvm.
            ahead = max(archive.sequence + _LEAD, min(int(time.time()) - _EPOCH, 1 << 30))
            report.changes |= {name: (ahead, crc) for name, crc in self._changed.items()}
            archive.sequence = ahead
        elif not for_board:
            report.marks, report.changes = b"", {}
            archive.sequence += 1
        if not report.put_into(archive) and report.changes:
            raise OverflowError
        archive.sequence = max(archive.sequence, 1) - 1  # `seal` adds one
        return file_of(bytes(archive.seal()))

"""The saves: an archive in nvm to the firmware, and one entry for each record to the browser.

So a tab writes only what it changed, and never another tab's game. An entry is the record's
version, a colon and its data in hexadecimal. docs/saves.md has the layouts of archive and file.
"""

from __future__ import annotations

import json
from binascii import hexlify, unhexlify

from host_sim.saves.slots import archive_of, file_of, image_in, records_of
from lantern.hw.storage.archive import CARD, FILE_SIZE, HEADER, MAGIC, SETTINGS, SLOTS, Archive

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Record = tuple[int, bytes]

_ABSENT, _DAMAGED = (0, b""), (-1, b"")
_CARD = CARD.decode()
_OTHERS = "/"  # the entry for a loaded file's records of games that this page does not have
_NVM_SIZE = 8192


def _entry(record: Record) -> str | None:
    return "%d:%s" % (record[0], hexlify(record[1]).decode()) if record[0] else None


def _record(entry: str | None) -> Record:
    if entry is None:
        return _ABSENT
    try:
        version, data = entry.split(":")
        return (int(version), unhexlify(data)) if data and 0 < int(version) < 256 else _DAMAGED
    except ValueError:
        return _DAMAGED


def _put(archive: Archive, name: str, record: Record) -> None:
    if record != _DAMAGED:
        archive.put(name.encode(), *record)
        return
    end = archive.length
    archive.put(name.encode(), 1, b"\0")
    archive.data[end] ^= 1  # its checksum, so that the console says so and leaves it alone


def _records_in(file: bytes) -> dict[str, Record]:
    """Read a saves.bin or an nvm.bin. A ValueError says what is wrong with it."""
    copies = [file] if len(file) <= _NVM_SIZE else []
    if len(file) == FILE_SIZE:
        copies = [image_in(file, slot) for slot in SLOTS]
    ours = [copy for copy in copies if copy[:3] == MAGIC[:3] and len(copy) >= HEADER]
    whole = [archive for archive in map(archive_of, ours) if archive.open()]
    if not ours:
        raise ValueError("it holds no Lantern saves")
    if len(whole) < len(ours):  # one that is whole may then be an old one
        if any([MAGIC[3] < copy[3] < 255 for copy in ours]):
            raise ValueError("it is from a newer Lantern")
        raise ValueError("it is damaged, and `lantern saves repair` may mend it")
    records = records_of(max(whole, key=lambda archive: archive.sequence))
    return {name.decode(): record for name, record in records.items() if record != _DAMAGED}


class Saves:
    """It is the board's nvm. `games` are the names of those in the page."""

    def __init__(self, page: Any, games: list[str]) -> None:
        self._page = page
        self._games = games
        self._names = [SETTINGS.decode()] + games + [_CARD + game for game in games]
        self._image = bytearray(b"\xff" * _NVM_SIZE)
        self._read: dict[str, Record] = {}  # what `_image` was made from
        self.begin("")

    def begin(self, game: str) -> Record:
        """Note that a game starts, or with "" the launcher. Return the record that it finds."""
        self._game = game
        self._own = self._stored(game) if game else _ABSENT
        return self._own

    def is_stale(self) -> bool:
        """Whether another tab has saved the running game since this one read or wrote it."""
        return bool(self._game) and self._stored(self._game) != self._own

    def read(self, start: int, stop: int) -> bytearray:
        if start == 0:
            archive, self._read = Archive(), {}
            own = [name for name in self._names if name in (self._game, _CARD + self._game)]
            for name in own + [name for name in self._names if name not in own]:
                try:
                    record = self._stored(name)
                    _put(archive, name, record)
                    self._read[name] = record
                except OverflowError:  # pages of one game each can save more than one archive holds
                    pass
            image = archive.seal()
            self._image[: len(image)] = image
        return self._image[start:stop]

    def write(self, start: int, data: bytes) -> None:
        self._image[start : start + len(data)] = data
        archive = archive_of(self._image)
        if not archive.open() or self.is_stale():
            raise RuntimeError("Unable to write to nvm.")
        for name, old in self._read.items():
            if (record := archive.get(name.encode())) != old:
                self._page.store(name, _entry(record))
                self._read[name] = record
        self.begin(self._game)

    def as_file(self, sequence: int) -> str:
        """Return a saves.bin, in hexadecimal. OverflowError if one cannot hold it all."""
        archive, records = Archive(), self._others()
        records.update({name: self._stored(name) for name in self._names})
        for name in sorted(records):
            _put(archive, name, records[name])
        archive.sequence = sequence - 1
        return hexlify(file_of(bytes(archive.seal()))).decode()

    def preview(self, file: str) -> str:
        """Say, in JSON, what loading a file would do or why it cannot be. It is in hexadecimal."""
        try:
            records = _records_in(unhexlify(file))
        except ValueError as error:
            return json.dumps({"error": str(error)})
        found, replaced = [], []
        for game in self._games:
            names = [name for name in (game, _CARD + game) if name in records]
            found += [game] * bool(names)
            if any([self._stored(name) not in (_ABSENT, records[name]) for name in names]):
                replaced.append(game)
        return json.dumps({"found": found, "replaced": replaced})

    def load(self, file: str) -> None:
        """Take a file's records. A game that it has no record of keeps its own."""
        others = {}
        for name, record in _records_in(unhexlify(file)).items():
            if name in self._names:
                self._page.store(name, _entry(record))
            else:
                others[name] = _entry(record)
        self._page.store(_OTHERS, json.dumps(others) if others else None)

    def _stored(self, name: str) -> Record:
        return _record(self._page.stored(name))

    def _others(self) -> dict[str, Record]:
        entries = json.loads(self._page.stored(_OTHERS) or "{}")
        return {name: _record(entry) for name, entry in entries.items()}

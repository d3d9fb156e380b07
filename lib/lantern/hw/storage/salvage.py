"""Make one archive of all that is whole in the three copies, and report what may be lost."""

from __future__ import annotations

from lantern.hw.storage.archive import CARD, HEADER, NVM, REPORT, SETTINGS, Archive, Copies
from lantern.hw.storage.copy import Copy, append, mend_header
from lantern.hw.storage.report import DAMAGE, DAMAGED, LOST, MENDED, OLDER, UNNAMED, Report


class Salvage:
    """Reads every place of `stored` again. The names of `games` help to tell whose a record is.

    `nvm` is the copy there, if it holds anything.
    """

    def __init__(self, stored: Copies, games: list[bytes]) -> None:
        archive, read = stored.archive, stored.read
        names = set(games + [CARD + game for game in games] + [SETTINGS, REPORT])
        self._all: list[Copy] = []
        shared: dict[bytes, bytes] = {}  # the copies are mostly alike, and the heap is small
        for whole in (True, False):  # the whole ones first, for their names
            for place in stored.places:
                if read(place) == whole:
                    copy = Copy(place, archive, whole)
                    if not (copy.blank or copy.later):
                        (copy.walk if whole or mend_header(archive) else copy.scan)(archive, names)
                    for name, record in list(copy.records.items()):
                        copy.records[name] = shared.setdefault(record, record)
                        names.add(name)
                    self._all.append(copy)
        self._wholes = wholes = sorted([copy for copy in self._all if copy.whole], key=_rank)
        newest, in_nvm = wholes[0].sequence if wholes else 0, 0
        for copy in self._all:
            if copy.place == NVM and (copy.whole or copy.sequence == newest - 1):
                in_nvm = copy.sequence  # a damaged one's is believed if the newest follows it
        known = _report_of(wholes[:1]).marks
        for copy in self._all:
            # Saves take turns in the slots, so after two in a row neither is blank.
            if copy.blank and copy.place != NVM and newest > in_nvm + 1:
                copy.blank, copy.has_gap = False, True
        self._damaged = [c for c in self._all if not (c.whole or c.blank or c.mark in known)]
        self.too_new = any([copy.later for copy in self._damaged])
        self._copies = copies = sorted(wholes + self._damaged, key=_rank)
        for copy in copies:
            if copy.starts and not read(copy.place) and copy.mend(archive, copies):
                copy.walk(archive, names)
        copies.sort(key=_rank)
        proven = [copy for copy in copies if copy.proven]
        self._newest = proven[0] if proven else None
        self.nvm = {copy.place: copy for copy in copies}.get(NVM)
        self._used: list[int] = []

    def gather(self, archive: Archive) -> Report:
        """Fill `archive` with the best of each record. The report is left for the caller to put."""
        sources, names = [], set()
        for copy in self._copies:
            if self._gives(copy):
                sources.append(copy)
        for copy in self._copies:
            if copy in sources or self._may_be_newer(copy, sources[0]):
                names.update(list(copy.records) + list(copy.broken))
        archive.sequence, archive.length = sources[0].sequence if sources else 0, HEADER
        report = _report_of(sources)
        # The first release knows no list of changes, and carries it along through later saves.
        if archive.sequence not in [change[0] for change in report.changes.values()]:
            report.changes = {}
        if self._damaged:
            report.marks = b"".join([copy.mark for copy in self._all if not copy.blank])
        # Another program's data in nvm, on a board that has never saved, is no damage.
        ours = self._wholes or [
            c for c in self._damaged if c.place != NVM or c.ours or c.records or c.starts
        ]
        tells = self._damaged and ours and not self.too_new
        if tells:
            report.tell(DAMAGE)
        for name in sorted(names - {REPORT}) if ours else ():
            source, record, kind = self._choose(name, sources)
            for copy in self._copies if kind in (b"", MENDED) else ():
                differs = copy.records.get(name) != record or name in copy.strays
                if name in source.strays or (differs and self._may_be_newer(copy, source)):
                    kind = OLDER
            if not append(archive, record):
                kind = LOST
            elif record:
                self._used.append(source.place)
                if name in source.starts:  # it was mended from another
                    self._used += [copy.place for copy in self._copies if name in copy.records]
            if kind and tells:
                report.tell(kind, name)
        for copy in self._copies if tells else ():
            unnamed = copy.has_gap or (REPORT in copy.broken and not copy.proven)
            if unnamed and (not self._newest or self._may_be_newer(copy, self._newest)):
                report.tell(UNNAMED)
        return report

    def free_place(self) -> int:
        """Return where a power cut would cost least: best of all a slot that gave nothing."""
        order = [
            (c.place in self._used, c.place == NVM, c.whole, c.sequence, c.place) for c in self._all
        ]
        return min(order)[-1]

    def _choose(self, name: bytes, sources: list[Copy]) -> tuple[Copy, bytes, bytes]:
        """Return the copy to take a record from, the record, and the kind of news that makes."""
        for stray in (False, True):
            for copy in sources:
                if name in copy.records and stray == (name in copy.strays):
                    return copy, copy.records[name], MENDED if name in sources[0].starts else b""
        for copy in sources:
            # What a power cut left unfinished is not worth keeping its game from saving.
            record = copy.broken.get(name, b"")
            unfinished = copy.place == NVM and not copy.proven and record[-2:] == b"\xff\xff"
            if record and not (unfinished or self._may_be_torn(copy)):
                return copy, record, DAMAGED
        return sources[0], b"", LOST

    def _may_be_torn(self, copy: Copy) -> bool:
        """A slot that lost its power half-way has a new header, or none, over older records."""
        follows = copy.sequence == 1 + (self._newest.sequence if self._newest else 0)
        return copy.place != NVM and not copy.proven and (copy.erased or follows)

    def _gives(self, copy: Copy) -> bool:
        """Whether records may be taken from it. An older copy would bring back erased ones."""
        if not self._newest or copy is self._newest:
            return True
        if copy.proven or self._may_be_torn(copy):
            return False
        return not copy.sequence or copy.sequence > self._newest.sequence

    def _may_be_newer(self, copy: Copy, other: Copy) -> bool:
        if copy is other or (copy.proven and copy is not self._newest):
            return False
        if copy.proven or other.proven:  # a sequence that no checksum vouches for proves nothing
            return not (copy.proven and other.proven)
        return not 0 <= other.sequence - copy.sequence <= 1 <= copy.sequence


def _rank(copy: Copy) -> tuple[int, bool, int]:
    """Newest first. With all its records whole and its checksum wrong, its header is at fault."""
    believed = copy.proven or copy.has_gap or copy.starts
    return -copy.sequence if believed else 0, not copy.proven, copy.place


def _report_of(copies: list[Copy]) -> Report:
    for copy in copies:
        if REPORT in copy.records:
            return Report(copy.records[REPORT][8 + len(REPORT) :])
    return Report(b"")
